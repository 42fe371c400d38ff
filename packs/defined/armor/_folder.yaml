_id: definedArmor0000
_key: "!folders!definedArmor0000"
name: Armor
type: Item
folder: null
sorting: a
color: "#3f4f66"
