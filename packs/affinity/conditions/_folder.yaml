_id: affinityConditio
_key: "!folders!affinityConditio"
name: Conditions
type: Item
folder: null
sorting: a
color: "#44505c"
