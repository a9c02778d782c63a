# Machine-made Hindi. The prices are stated once, in the English file.

treatments:
  root-canal-front:
    name: रूट कैनाल, आगे का दाँत
    note: एक दाँत के लिए, कैप के बिना
  root-canal-back:
    name: रूट कैनाल, पीछे का दाँत
    note: एक छोटी या बड़ी दाढ़ के लिए, कैप के बिना
  root-canal-and-crown:
    name: रूट कैनाल और कैप
    note: एक दाँत के लिए, कैप के साथ

waysToPay:
  - बिना ब्याज की EMI
