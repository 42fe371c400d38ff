_id: affinityAffiniti
_key: "!folders!affinityAffiniti"
name: Affinities
type: Item
folder: null
sorting: a
color: "#44505c"
