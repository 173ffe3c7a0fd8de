//go:build !long

package sample

const divisor = 10
