_id: vorrenArmor00000
_key: "!folders!vorrenArmor00000"
name: Armor
type: Item
folder: null
sorting: a
color: "#3f4f66"
