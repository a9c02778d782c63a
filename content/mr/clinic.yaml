# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

# The clinic's name reads as in English. Add "name:" here to show it in Devanagari.
city: नागपूर
contactAddress: सदर, नागपूर, महाराष्ट्र 440001

blurb: "{clinic.founded} पासून {clinic.branches} येथे, संपूर्ण कुटुंबाच्या दातांची आपुलकीने काळजी."

reasons:
  - उपचार सुरू करण्याआधी पर्याय आणि खर्च समजावून सांगतो
  - मुले, आई-वडील आणि आजी-आजोबा, सगळ्यांसाठी एकच दवाखाना
  - कामानंतर किंवा शाळेनंतर येता यावे म्हणून संध्याकाळची वेळ
  - "{clinic.founded} पासून {clinic.city} येथील कुटुंबांच्या सेवेत"

# When a name or address changes in English, change it here too.
branches:
  itwari:
    name: इतवारी
    address: इतवारी, नागपूर, महाराष्ट्र 440002
  jaripatka:
    name: जरीपटका
    address: जरीपटका, नागपूर, महाराष्ट्र 440014
