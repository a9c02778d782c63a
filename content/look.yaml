# How the site looks.

# orange, blue, green or plum. The sample's drawings change to match; your own pictures and logo do not.
colours: orange

# "no" leaves out the sprigs and slices of orange, and gives the sample's logo a plain disc.
orangeMotifs: yes

# Frames crop a photo around its middle. To keep another part in view, such as a signboard, name the photo and the part:
# "top", "bottom left" and so on, or how far across and down it is, in percent. For example:
#
# focus:
#   front-door.jpg: top
#   dr-rao.jpg: 40, 25
focus:
