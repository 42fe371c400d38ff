_id: vorrenWeapons000
_key: "!folders!vorrenWeapons000"
name: Weapons
type: Item
folder: null
sorting: a
color: "#44505c"
