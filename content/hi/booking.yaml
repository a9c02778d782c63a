# Machine-made Hindi. Have it read before you list hi under "languages" in the English clinic.yaml.

family:
  scaling: दाँतों की सफ़ाई (स्केलिंग)
  braces: ब्रेसेस (दाँतों में तार)
  implants: डेंटल इम्प्लांट
  rootcanal: रूट कैनाल
  whitening: दाँत सफ़ेद करना
  checkup: जाँच, या पक्का पता नहीं

exact:
  preventive:
    group: दाँतों की देखभाल
    options:
      routine-checkup: रूटीन जाँच
      teeth-cleaning: दाँतों की सफ़ाई (स्केलिंग और पॉलिश)
      fluoride: फ़्लोराइड लगाना
      sealants: कीड़े से बचाव के लिए सीलेंट
      mouth-cancer-check: मुँह के कैंसर की जाँच
  restorative:
    group: दाँतों की मरम्मत
    options:
      filling: दाँत भरना (फ़िलिंग)
      root-canal: रूट कैनाल
      single-day-root-canal: एक दिन में रूट कैनाल
      crown-or-bridge: कैप या ब्रिज
      dentures: बत्तीसी (डेंचर)
      inlay-or-onlay: इनले या ऑनले
  cosmetic:
    group: सुंदर दाँतों के लिए
    options:
      teeth-whitening: दाँत सफ़ेद करना
      veneers: विनियर
      bonding: दाँत के रंग की बॉन्डिंग
      smile-makeover: स्माइल मेकओवर
  advanced:
    group: बड़े इलाज
    options:
      dental-implant: डेंटल इम्प्लांट
      full-mouth-implants: पूरे मुँह के इम्प्लांट
      wisdom-tooth: अक्ल दाढ़ निकालना
      laser: लेज़र से इलाज
      bone-graft: हड्डी भरना (बोन ग्राफ़्ट)
  orthodontics:
    group: दाँत सीधे करना
    options:
      metal-braces: मेटल ब्रेसेस
      ceramic-braces: सिरेमिक ब्रेसेस
      clear-aligners: पारदर्शी अलाइनर (Invisalign)
      retainers: रिटेनर
  specialized:
    group: खास इलाज
    options:
      gum-treatment: मसूड़ों का इलाज
      jaw-pain: जबड़े का दर्द (TMJ/TMD)
      night-guard: दाँत पीसने के लिए नाइट गार्ड
      sensitive-teeth: दाँतों में झनझनाहट
  pediatric:
    group: बच्चों के दाँत
    options:
      child-checkup: बच्चे की जाँच
      child-filling: बच्चे की फ़िलिंग
      space-maintainer: स्पेस मेंटेनर
  emergency:
    group: इमरजेंसी
    options:
      severe-toothache: दाँत में तेज़ दर्द
      broken-tooth: दाँत टूटना या चोट से निकल जाना
      swelling: सूजन या मवाद
  other:
    group: कुछ और
    options:
      not-sure: पक्का पता नहीं, सलाह चाहिए
      second-opinion: दूसरे डॉक्टर की राय
      other: कुछ और (नीचे लिखें)
