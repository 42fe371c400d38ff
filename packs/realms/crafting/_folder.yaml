_id: realmsCrafting00
_key: "!folders!realmsCrafting00"
name: Materials and metals
type: Item
folder: null
sorting: a
color: "#5c4a35"
