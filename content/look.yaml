# How the site looks.

# orange, blue, green or plum.
colours: orange

# "no" leaves out the sprigs and slices of orange.
orangeMotifs: yes

# Frames crop a photo around its middle. To keep another part in view, such as a signboard, name the photo and the part:
# "top", "bottom left" and so on, or how far across and down it is, in percent. For example:
#
# focus:
#   front-door.jpg: top
#   dr-rao.jpg: 40, 25
focus:
