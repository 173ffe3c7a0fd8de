# The chapters work an example from the row 3+. The other rows are those of bx.
monster-xp:
  entries:
    "0": {xp: 5, star: 1}
    "1": {xp: 10, star: 3}
    "1+": {xp: 15, star: 4}
    "2": {xp: 20, star: 5}
    "2+": {xp: 25, star: 10}
    "3": {xp: 35, star: 15}
    "3+": {xp: 65, star: 35}
    "4": {xp: 75, star: 50}
    "4+": {xp: 125, star: 75}
    "5": {xp: 175, star: 125}
    "5+": {xp: 225, star: 175}
    "6": {xp: 275, star: 225}
    "6+": {xp: 350, star: 300}
    "7": {xp: 450, star: 400}
    "8": {xp: 650, star: 550}
    "9": {xp: 900, star: 700}
    "10": {xp: 900, star: 700}
    "11": {xp: 1100, star: 800}
    "12": {xp: 1100, star: 800}
    "13": {xp: 1350, star: 950}
    "14": {xp: 1350, star: 950}
    "15": {xp: 1350, star: 950}
    "16": {xp: 1350, star: 950}
    "17": {xp: 2000, star: 1150}
    "18": {xp: 2000, star: 1150}
    "19": {xp: 2000, star: 1150}
    "20": {xp: 2000, star: 1150}
    "21": {xp: 2500, star: 2000}
