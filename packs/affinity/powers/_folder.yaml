_id: affinityPowers00
_key: "!folders!affinityPowers00"
name: Powers
type: Item
folder: null
sorting: a
color: "#44505c"
