FOURFOLD:
  traitTable:
    dormant: Its parameters switch on other rules.
    uses: Its uses are counted.
