_id: dgGreatsword0000
_key: "!items!dgGreatsword0000"
name: Greatsword
type: definedWeapon
img: systems/fourfold/icons/two-handed-sword.svg
folder: definedWeapons00
system:
  slug: greatsword
  description: >-
    <p>A long blade with steady damage.</p>
  origin: ruling
  dice: 2d6
  damageType: edged
  line: stable
  threat: 19
  twoHanded: true
  price: 50
  pounds: 8
