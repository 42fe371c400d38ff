_id: realmsShields000
_key: "!folders!realmsShields000"
name: Shields and helmets
type: Item
folder: null
sorting: a
color: "#3f4f66"
