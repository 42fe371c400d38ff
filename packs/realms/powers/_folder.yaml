_id: realmsPowers0000
_key: "!folders!realmsPowers0000"
name: Powers
type: Item
folder: null
sorting: a
color: "#6b3a3a"
