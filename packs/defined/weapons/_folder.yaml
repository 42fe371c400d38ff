_id: definedWeapons00
_key: "!folders!definedWeapons00"
name: Weapons
type: Item
folder: null
sorting: a
color: "#44505c"
