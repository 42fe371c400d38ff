_id: affinityGear0000
_key: "!folders!affinityGear0000"
name: Gear
type: Item
folder: null
sorting: a
color: "#44505c"
