# The gallery, in the order shown. To add a photo, put it in the pictures folder
# straight from the phone, copy an entry and give it a new id (the word above "picture").
# "alt" describes the picture to someone who cannot see it. "category" is clinic or team.

reception:
  picture: clinic/reception.svg
  caption: Reception
  alt: Drawing of a green reception desk with a booking screen, a bell and a bowl of oranges
  category: clinic

waiting-room:
  picture: clinic/waiting-room.svg
  caption: The waiting room
  alt: Drawing of a cane sofa with cushions and a toy elephant, under three arched jaali windows
  category: clinic

treatment-room:
  picture: clinic/treatment-room.svg
  caption: A treatment room
  alt: Drawing of an orange dental chair under a lamp, with a toy elephant on the seat and X-rays on the wall
  category: clinic

x-ray-corner:
  picture: clinic/x-ray-corner.svg
  caption: The X-ray corner
  alt: Drawing of a full-mouth X-ray machine and stool, beside a screen of teeth and a protective apron
  category: clinic

childrens-corner:
  picture: clinic/childrens-corner.svg
  caption: The children's corner
  alt: Drawing of a play corner with bunting, a kite, building blocks, books and a big toy elephant
  category: clinic

sterilising-room:
  picture: clinic/sterilising-room.svg
  caption: The sterilising room
  alt: Drawing of a steam steriliser on a counter, between a sink and a tray of sealed instrument pouches
  category: clinic

consulting-desk:
  picture: clinic/consulting-desk.svg
  caption: The consulting desk
  alt: Drawing of two chairs at a desk with a model tooth and a screen showing a tooth X-ray
  category: clinic

coats:
  picture: team/coats.svg
  caption: Ready for the day
  alt: Drawing of four white coats on a row of pegs, two of them with bright dupattas
  category: team

morning-plan:
  picture: team/morning-plan.svg
  caption: The morning plan
  alt: Drawing of four stools by a planning board of coloured notes and an X-ray viewer
  category: team

tea-break:
  picture: team/tea-break.svg
  caption: Tea break
  alt: Drawing of a kettle, four steaming glasses of chai and two tiffins on a staff table
  category: team
