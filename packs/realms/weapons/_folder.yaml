_id: realmsWeapons000
_key: "!folders!realmsWeapons000"
name: Weapons
type: Item
folder: null
sorting: a
color: "#44505c"
