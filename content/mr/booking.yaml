# Machine-made Marathi. Have it read before you list mr under "languages" in the English clinic.yaml.

family:
  scaling: दातांची सफाई (स्केलिंग)
  braces: ब्रेसेस (दातांना तार)
  implants: डेंटल इम्प्लांट
  rootcanal: रूट कॅनल
  whitening: दात पांढरे करणे
  checkup: तपासणी, किंवा नक्की माहीत नाही

exact:
  preventive:
    group: दातांची निगा
    options:
      routine-checkup: नेहमीची तपासणी
      teeth-cleaning: दातांची सफाई (स्केलिंग आणि पॉलिश)
      fluoride: फ्लोराइड लावणे
      sealants: कीड टाळण्यासाठी सीलंट
      mouth-cancer-check: तोंडाच्या कॅन्सरची तपासणी
  restorative:
    group: दातांची दुरुस्ती
    options:
      filling: दात भरणे (फिलिंग)
      root-canal: रूट कॅनल
      single-day-root-canal: एका दिवसात रूट कॅनल
      crown-or-bridge: कॅप किंवा ब्रिज
      dentures: कवळी
      inlay-or-onlay: इनले किंवा ऑनले
  cosmetic:
    group: सुंदर दातांसाठी
    options:
      teeth-whitening: दात पांढरे करणे
      veneers: व्हिनियर
      bonding: दाताच्या रंगाचे बाँडिंग
      smile-makeover: स्माइल मेकओव्हर
  advanced:
    group: मोठे उपचार
    options:
      dental-implant: डेंटल इम्प्लांट
      full-mouth-implants: सर्व दातांसाठी इम्प्लांट
      wisdom-tooth: अक्कलदाढ काढणे
      laser: लेझर उपचार
      bone-graft: हाड भरणे (बोन ग्राफ्ट)
  orthodontics:
    group: दात सरळ करणे
    options:
      metal-braces: मेटल ब्रेसेस
      ceramic-braces: सिरॅमिक ब्रेसेस
      clear-aligners: पारदर्शक अलायनर (Invisalign)
      retainers: रिटेनर
  specialized:
    group: खास उपचार
    options:
      gum-treatment: हिरड्यांचा उपचार
      jaw-pain: जबडा दुखणे (TMJ/TMD)
      night-guard: झोपेत दात खाण्यावर नाइट गार्ड
      sensitive-teeth: दातांना झिणझिण्या येणे
  pediatric:
    group: मुलांचे दात
    options:
      child-checkup: मुलांची तपासणी
      child-filling: मुलांचे दात भरणे
      space-maintainer: स्पेस मेंटेनर
  emergency:
    group: इमर्जन्सी
    options:
      severe-toothache: दात खूप दुखणे
      broken-tooth: दात तुटणे किंवा मार लागून पडणे
      swelling: सूज किंवा पू
  other:
    group: इतर
    options:
      not-sure: नक्की माहीत नाही, सल्ला हवा
      second-opinion: दुसऱ्या डॉक्टरांचे मत
      other: इतर (खाली लिहा)
