
#MNZDEMBTGJPWEYLUORSXE2LFOM======.md#SIMPLE_WIKI 421 1798695015482096621"¥+++
identifier = "cr2032_batteries"
title = "CR2032 Batteries"
description = "Lithium coin cells for the car key and the door sensors."
quantity = 8

[inventory]
container = "wall_bin_c1"
+++
# {{or .Title .Identifier}}

{{.Description}}

{{if .Inventory.Container -}}
### Goes in: {{LinkTo .Inventory.Container}}
{{- end}}

{{if IsContainer .Identifier -}}
## Contents

{{ShowInventoryContentsOf .Identifier}}
{{- end}}
