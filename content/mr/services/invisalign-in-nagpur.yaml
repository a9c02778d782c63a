# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

name: Invisalign अलायनर
summary: दात हळूहळू सरळ करणारे पारदर्शक ट्रे. जेवताना काढता येतात.
