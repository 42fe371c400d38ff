_id: traitsBodyAndNat
_key: "!folders!traitsBodyAndNat"
name: Body and Nature
type: Item
folder: null
sorting: a
color: "#3d5a2e"
