# Cases in test/cases that need rules or entries which Fourfold does not have yet.
vorrengarde:
  - Rend adds the tier for each weapon die
  - a failed called shot is a normal hit, and a miss rolls none
