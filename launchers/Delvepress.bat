@echo off
rem Opens Delvepress in your browser. Your modules are kept in the folder "out", beside this file.
title Delvepress
pushd "%~dp0"
.\gen.exe serve %*
if errorlevel 1 pause
