_id: realmsArmor00000
_key: "!folders!realmsArmor00000"
name: Armor
type: Item
folder: null
sorting: a
color: "#3f4f66"
