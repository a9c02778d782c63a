# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

# The clinic's name reads as in English. Add "name:" here to show it in Devanagari.
city: नागपुर
contactAddress: सदर, नागपुर, महाराष्ट्र 440001

blurb: "{clinic.founded} से {clinic.branches} में, पूरे परिवार के दाँतों की अपनेपन से देखभाल।"

reasons:
  - इलाज शुरू करने से पहले रास्ते और खर्च समझाते हैं
  - बच्चे, माता-पिता और दादा-दादी, सबके लिए एक ही क्लिनिक
  - काम या स्कूल के बाद आने के लिए शाम का समय
  - "{clinic.founded} से {clinic.city} के परिवारों की सेवा में"

# When a name or address changes in English, change it here too.
branches:
  itwari:
    name: इतवारी
    address: इतवारी, नागपुर, महाराष्ट्र 440002
  jaripatka:
    name: जरीपटका
    address: जरीपटका, नागपुर, महाराष्ट्र 440014
