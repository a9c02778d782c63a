# What patients can choose on the booking forms.
# Days and times come from the hours in clinic.yaml.

# Minutes between the times offered on the exact-time form.
slotMinutes: 60

# "yes" offers closing time too, while the phone is still answered. With "no", a visit must end by then.
offerClosingTime: yes

# How long a treatment on the long list usually takes. Any other takes the minutes above. For example:
#
# lengths:
#   - { treatment: routine-checkup, minutes: 15 }
lengths:

# Each line is "id: what the patient reads". Requests are stored under the id,
# so change the words freely but keep the id.

# The short list: tick boxes on the form for someone else, in this order.
family:
  scaling: Scaling and cleaning
  braces: Braces
  implants: Dental implants
  rootcanal: Root canal
  whitening: Teeth whitening
  checkup: Check-up, or not sure

# The same ids, in the order that the quick form shows them.
quick: [scaling, checkup, rootcanal, implants, whitening, braces]

# The long list on the exact-time form, in groups. "urgent: yes" puts a request first at the desk.
exact:
  preventive:
    group: Preventive Care
    options:
      routine-checkup: Routine check-up
      teeth-cleaning: Teeth cleaning (scaling and polishing)
      fluoride: Fluoride treatment
      sealants: Dental sealants
      mouth-cancer-check: Mouth cancer check
  restorative:
    group: Restorative Dentistry
    options:
      filling: Filling
      root-canal: Root canal treatment
      single-day-root-canal: Single-day root canal
      crown-or-bridge: Crown or bridge
      dentures: Dentures
      inlay-or-onlay: Inlay or onlay
  cosmetic:
    group: Cosmetic Dentistry
    options:
      teeth-whitening: Teeth whitening
      veneers: Veneers
      bonding: Tooth-coloured bonding
      smile-makeover: Smile makeover
  advanced:
    group: Advanced Procedures
    options:
      dental-implant: Dental implant
      full-mouth-implants: Full mouth implants
      wisdom-tooth: Wisdom tooth removal
      laser: Laser treatment
      bone-graft: Bone graft
  orthodontics:
    group: Orthodontics
    options:
      metal-braces: Metal braces
      ceramic-braces: Ceramic braces
      clear-aligners: Clear aligners (Invisalign)
      retainers: Retainers
  specialized:
    group: Specialized Care
    options:
      gum-treatment: Gum treatment
      jaw-pain: Jaw pain (TMJ/TMD)
      night-guard: Night guard for grinding
      sensitive-teeth: Sensitive teeth
  pediatric:
    group: Pediatric Dentistry
    options:
      child-checkup: Child's check-up
      child-filling: Child's filling
      space-maintainer: Space maintainer
  emergency:
    group: Emergency
    urgent: yes
    options:
      severe-toothache: Severe toothache
      broken-tooth: Broken or knocked-out tooth
      swelling: Swelling or abscess
  other:
    group: Other
    options:
      not-sure: Not sure, I need advice
      second-opinion: Second opinion
      other: Other (Please specify)
