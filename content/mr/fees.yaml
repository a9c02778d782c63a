# Machine-made Marathi. The prices are stated once, in the English file.

treatments:
  root-canal-front:
    name: रूट कॅनल, पुढचा दात
    note: एका दातासाठी, कॅपशिवाय
  root-canal-back:
    name: रूट कॅनल, मागचा दात
    note: एका दाढेसाठी किंवा उपदाढेसाठी, कॅपशिवाय
  root-canal-and-crown:
    name: रूट कॅनल आणि कॅप
    note: एका दातासाठी, कॅपसह

waysToPay:
  - बिनव्याजी EMI
