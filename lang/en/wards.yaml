FOURFOLD:
  wards:
    lost: Ward lost
    covers: Covers {names}
    wardOf: Ward of {caster}
