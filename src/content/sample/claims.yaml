# The sample's claims: what its content says that is true of one clinic and not of every clinic.
# A real clinic's site shows each only once its owner has kept or rewritten it.
#
# "is" is a whole value in a YAML file or front matter, or a piece of one line in a Markdown body.
# Until the claim is kept it reads as "instead". Without "instead", the nearest thing that can go does go.
# A claim with "while" lapses once the owner has changed any of those values. One with "offered" holds while those treatments are on.
# The Marathi (mr) and Hindi (hi) are machine-made.

# Dentists

root-canal-dentist:
  says: You have a root canal dentist (an endodontist)
  texts:
    - file: team
      is: Root canal dentist

gum-dentist:
  says: You have a gum and implant dentist (a periodontist), who plans care with your other dentists
  texts:
    - file: team
      is: Gum and implant dentist
    # It stands above the dentists' cards, so it goes with a claim that adds a second card.
    - file: pages/home
      is: Each has a field of their own, and they plan your care together.
      instead: We listen first, then plan your care with you.
      mr: आम्ही आधी ऐकून घेतो, मग तुमच्याशी बोलून उपचार ठरवतो.
      hi: हम पहले सुनते हैं, फिर आपसे बात करके इलाज तय करते हैं।

cosmetic-dentist:
  says: You have a cosmetic dentist
  texts:
    - file: team
      is: Cosmetic dentist

qualifications:
  says: Your lead dentist's qualifications are BDS and MA
  texts:
    - file: team
      is: BDS, MA

specialists:
  says: Root canals, gums and cosmetic work each go to an experienced dentist of that field in your clinic
  texts:
    - file: pages/home
      is: Experienced team
      instead: Honest advice
      mr: प्रामाणिक सल्ला
      hi: ईमानदार सलाह
    - file: pages/home
      is: Root canal and gum dentists work beside your family dentist.
      instead: We tell you when another dentist would serve you better.
      mr: दुसऱ्या डेंटिस्टकडे जाणे तुमच्यासाठी जास्त चांगले असेल, तर आम्ही तसे सांगतो.
      hi: किसी दूसरे डेंटिस्ट को दिखाना आपके लिए बेहतर हो, तो हम बता देते हैं।
    - file: pages/offers
      is: Root canals, gums and cosmetic work each go to a dentist who works in that field.
      instead: If another dentist would serve you better, we say so and refer you.
      mr: दुसऱ्या डेंटिस्टकडे जाणे तुमच्यासाठी जास्त चांगले असेल, तर आम्ही तसे सांगतो आणि त्यांच्याकडे पाठवतो.
      hi: किसी दूसरे डेंटिस्ट को दिखाना आपके लिए बेहतर हो, तो हम बता देते हैं और उनके पास भेजते हैं।

several-dentists:
  says: Two or more dentists work at your clinic
  texts:
    - file: pages/about
      is: team/coats.svg
      instead: clinic/consulting-desk.svg
    - file: pages/about
      is: Drawing of four white coats on a row of pegs, two of them with bright dupattas
      instead: Drawing of a desk with two chairs and a tooth X-ray on the screen
      mr: दोन खुर्च्या, टेबल आणि स्क्रीनवर दाताचा एक्स-रे यांचे चित्र
      hi: दो कुर्सियों, टेबल और स्क्रीन पर दाँत के एक्स-रे का चित्र
    - file: pages/about
      is: Meet the dentists
      instead: Meet your dentist
      mr: तुमच्या डेंटिस्टना भेटा
      hi: अपने डेंटिस्ट से मिलें
    - file: pages/about
      is: You need not know whom to ask for. Tell us the trouble, and we will book you with the right person.
      instead: You need not know which treatment to ask for. Tell us the trouble, and we will start from there.
      mr: कोणता उपचार हवा हे माहीत नसले तरी चालेल. त्रास सांगा, आपण तिथून सुरुवात करू.
      hi: कौन-सा इलाज चाहिए, यह पता न हो तो भी चलेगा। तकलीफ़ बताइए, हम वहीं से शुरू करेंगे।
    - file: gallery
      is: team/coats.svg
    - file: gallery
      is: team/morning-plan.svg
    - file: gallery
      is: team/tea-break.svg
    - file: services/tmj-tmd
      is: Aching, clicking or stiff jaw? Our Nagpur dentists check the joint, muscles and teeth, then start with simple care such as exercises or a night guard.
      instead: Aching, clicking or stiff jaw? In {clinic.city}, we check the joint, muscles and teeth, then start with simple care such as exercises or a night guard.
      mr: जबडा दुखतो, कटकट वाजतो किंवा आखडतो? {clinic.city} येथे आम्ही सांधा, स्नायू आणि दात तपासतो, मग व्यायाम किंवा नाइट गार्डसारख्या साध्या उपायांनी सुरुवात करतो.
      hi: जबड़े में दर्द, कट-कट की आवाज़ या जकड़न? {clinic.city} में हम जोड़, मांसपेशियाँ और दाँत जाँचते हैं, फिर कसरत या नाइट गार्ड जैसे आसान उपायों से शुरू करते हैं।
    - file: pages/about
      is: The story, values and dentists of {clinic.name}, a family practice in {clinic.city} since {clinic.founded}.
      instead: The story and values of {clinic.name}, a family dental practice in {clinic.city}, and who you will meet there.
      mr: "{clinic.name} ची गोष्ट, तत्त्वे आणि डॉक्टर. {clinic.city} येथे कुटुंबाचा दातांचा दवाखाना."
      hi: "{clinic.name} की कहानी, उसूल और डॉक्टर। {clinic.city} में परिवार का दाँतों का क्लिनिक।"
    - file: pages/privacy
      is: Our dentists and front desk see your request.
      instead: Your dentist and our front desk see your request.

# Brands, equipment and rooms

invisalign:
  says: You are an Invisalign provider
  services: [invisalign]
  options: [clear-aligners]
  while:
    - Clear trays that straighten teeth step by step and come out for meals.
    - Invisalign is a series of clear plastic trays, each shifting your teeth a little further. They are hard to notice, but work only while you wear them.

laser:
  says: You treat patients with a dental laser
  services: [laser-dentistry]
  options: [laser]
  while:
    - A fine beam of light for small gum procedures, used where it helps.
    - A dental laser trims soft tissue with a narrow beam of light. It is mostly a tool for gums, and we suggest it only where it suits the job.
  texts:
    - file: pages/offers
      is: Laser
    - file: articles/laser-gum-treatment-evidence
      is: We offer [laser dentistry](/services/laser-dentistry-in-nagpur) ourselves, and you should question us as closely as anyone else.
      instead: If a dentist suggests a laser, ask why it suits the job.

painless-rct:
  says: You advertise your root canal treatment as "Painless RCT"
  texts:
    - file: services/painless-rct
      is: Painless RCT
      instead: Root canal treatment
      mr: रूट कॅनल (RCT)
      hi: रूट कैनाल (RCT)

modern-equipment:
  says: Your clinic has modern equipment
  texts:
    - file: pages/home
      is: Modern technology
      instead: Clear explanations
      mr: सोप्या शब्दांत माहिती
      hi: आसान शब्दों में जानकारी

x-ray-machine:
  says: You have a full-mouth X-ray machine (OPG)
  texts:
    - file: gallery
      is: clinic/x-ray-corner.svg
    - file: services/dental-implants
      is: clinic/x-ray-corner.svg
      instead: clinic/consulting-desk.svg
    - file: services/dental-implants
      is: Drawing of the X-ray corner of a dental clinic.
      instead: Drawing of a desk with two chairs and a tooth X-ray on the screen.
      mr: दोन खुर्च्या, टेबल आणि स्क्रीनवर दाताचा एक्स-रे यांचे चित्र.
      hi: दो कुर्सियों, टेबल और स्क्रीन पर दाँत के एक्स-रे का चित्र।
    - file: services/single-day-rct
      is: clinic/x-ray-corner.svg
      instead: clinic/consulting-desk.svg
    - file: services/single-day-rct
      is: Drawing of the X-ray corner of a dental clinic
      instead: Drawing of a desk with two chairs and a tooth X-ray on the screen
      mr: दोन खुर्च्या, टेबल आणि स्क्रीनवर दाताचा एक्स-रे यांचे चित्र
      hi: दो कुर्सियों, टेबल और स्क्रीन पर दाँत के एक्स-रे का चित्र
    - file: pages/offers
      is: clinic/x-ray-corner.svg
      instead: clinic/consulting-desk.svg
    - file: pages/offers
      is: Drawing of an X-ray machine beside a protective apron
      instead: Drawing of a desk with two chairs and a tooth X-ray on the screen
      mr: दोन खुर्च्या, टेबल आणि स्क्रीनवर दाताचा एक्स-रे यांचे चित्र
      hi: दो कुर्सियों, टेबल और स्क्रीन पर दाँत के एक्स-रे का चित्र

play-corner:
  says: You have a play corner for children
  texts:
    - file: gallery
      is: clinic/childrens-corner.svg
    - file: pages/home
      is: clinic/childrens-corner.svg
      instead: clinic/treatment-room.svg
    - file: pages/home
      is: Drawing of a play corner with a kite, building blocks and a toy elephant
      instead: Drawing of an orange dental chair under a lamp, with a toy elephant on the seat
      mr: दिव्याखालची केशरी डेंटल खुर्ची आणि तिच्यावर खेळण्यातला हत्ती यांचे चित्र
      hi: लैंप के नीचे नारंगी डेंटल कुर्सी और उस पर खिलौने के हाथी का चित्र
    - file: services/pediatric-dentistry
      is: clinic/childrens-corner.svg
      instead: clinic/treatment-room.svg
    - file: services/pediatric-dentistry
      is: Drawing of a children's play corner in a dental clinic
      instead: Drawing of an orange dental chair under a lamp, with a toy elephant on the seat
      mr: दिव्याखालची केशरी डेंटल खुर्ची आणि तिच्यावर खेळण्यातला हत्ती यांचे चित्र
      hi: लैंप के नीचे नारंगी डेंटल कुर्सी और उस पर खिलौने के हाथी का चित्र

sterilising-room:
  says: You have a separate room for sterilising instruments
  texts:
    - file: gallery
      is: clinic/sterilising-room.svg
    - file: services/teeth-cleaning
      is: clinic/sterilising-room.svg
      instead: clinic/treatment-room.svg
    - file: services/teeth-cleaning
      is: Drawing of a room where dental instruments are cleaned and sterilised
      instead: Drawing of a dental treatment room with its chair and lamp
      mr: डेंटल खुर्ची आणि दिवा असलेल्या उपचाराच्या खोलीचे चित्र
      hi: डेंटल कुर्सी और लैंप वाले इलाज के कमरे का चित्र

# Treatments that other pages offer

main-treatments:
  says: You offer root canals, braces and implants
  offered: [painless-rct, orthodontics, dental-implants]
  texts:
    - file: pages/home
      is: Family dental care in {clinic.branches} since {clinic.founded}. Check-ups, root canals, braces and implants. Ask for a visit online.
      instead: Family dental care in {clinic.branches}. See what each treatment involves and when we are open. Ask for a visit online.
      mr: "{clinic.branches} येथे संपूर्ण कुटुंबासाठी दातांचे उपचार. उपचारांची माहिती आणि दवाखान्याची वेळ पाहा. ऑनलाइन अपॉइंटमेंट मागा."
      hi: "{clinic.branches} में पूरे परिवार के दाँतों का इलाज। इलाज की जानकारी और क्लिनिक का समय देखें। ऑनलाइन अपॉइंटमेंट माँगें।"
    - file: pages/services
      is: Dental treatments in {clinic.city}, from check-ups and root canals to braces and implants. See what each involves, or start from your symptom.
      instead: Dental treatments in {clinic.city}. See what each involves, or start from your symptom.
      mr: "{clinic.city} येथे दातांचे उपचार. प्रत्येक उपचाराची माहिती घ्या किंवा त्रासावरून शोधा."
      hi: "{clinic.city} में दाँतों का इलाज। हर इलाज के बारे में जानें या अपनी तकलीफ़ से खोजें।"

every-age:
  says: You offer children's dentistry, braces and cosmetic work
  offered: [pediatric-dentistry, orthodontics, cosmetic-dentistry]
  texts:
    - file: pages/home
      is: A child's wobbly tooth, a student's braces and a grandparent's dentures can all be seen to in one place. We get to know your mouth over the years, so small changes are easier to spot.
      instead: We get to know your mouth over the years, so small changes are easier to spot.
      mr: वर्षानुवर्षे तुमचे दात पाहत असल्याने छोटे बदलही आमच्या लवकर लक्षात येतात.
      hi: हम सालों तक आपके दाँत देखते हैं, इसलिए छोटे बदलाव भी आसानी से पकड़ में आते हैं।
    - file: pages/terms
      is: We offer general, cosmetic, restorative, children's and orthodontic dental care.
      instead: We offer the dental care that our [treatments page](/services) lists.

implants:
  says: You offer implants
  offered: [dental-implants]
  texts:
    - file: services/crowns-bridges
      is: Implant-supported teeth

veneers:
  says: You offer veneers
  offered: [dental-veneers]
  texts:
    - file: services/cosmetic-dentistry
      is: Veneers for larger faults

# Offers

offers:
  says: You have plans or offers to advertise on a page of their own
  offersPage: yes
  while: [Dental care with the price up front, ₹999, "₹1,999", "₹3,499"]

emi:
  says: You offer no-cost EMI
  texts:
    - file: fees
      is: No-cost EMI
    - file: pages/offers
      is: Dental health plans at {clinic.name}, with what each one covers and costs. Ask about no-cost EMI for longer treatments.
      instead: Dental care at {clinic.name}, with the cost explained before treatment starts. See what we offer, and ask for a visit.
      mr: "{clinic.name} येथे दातांचे उपचार. उपचार सुरू करण्याआधी खर्च समजावून सांगतो. आमच्याकडे काय काय मिळते ते पाहा, आणि अपॉइंटमेंट मागा."
      hi: "{clinic.name} में दाँतों का इलाज। इलाज शुरू करने से पहले हम खर्च समझाते हैं। देखें कि हमारे यहाँ क्या-क्या मिलता है, और अपॉइंटमेंट माँगें।"
    # The banner promises EMI and a discount. Its heading is under "discount", so it shows only with both kept.
    - file: pages/offers
      is: "*The discount depends on the treatment. Paying in monthly instalments (EMI) needs the lender's approval. Ask for the full terms before you start."
    - file: pages/offers
      is: You pay for a treatment in equal monthly parts, with no added interest. The lender must approve it, and may charge a processing fee or tax. Ask for the total in writing before you sign.
    - file: pages/terms
      is: Any offer or instalment plan has its own conditions, which you can read before you agree.
      instead: Any offer has its own conditions, which you can read before you agree.

discount:
  says: You give up to 20% off some treatments
  texts:
    - file: pages/offers
      is: No-cost EMI at all clinics, and up to 20% off*
    - file: pages/offers
      is: Not on every treatment, as 20% is the upper limit. Your estimate shows the usual fee, any discount and the amount you pay.

# A plan goes by its price, so one with the owner's own price stays.
basic-plan:
  says: You sell the Basic Dental Health Plan at ₹999, down from ₹1,500
  texts:
    - file: pages/offers
      is: ₹999
    - file: pages/offers
      is: ₹1,500
    - file: pages/offers
      is: Everything in the Basic plan
      instead: Check-up, scaling, polishing, fluoride, a treatment plan and 2 X-rays if needed
      mr: तपासणी, स्केलिंग, पॉलिश, फ्लोराइड, उपचाराचा प्लॅन आणि गरज असल्यास 2 एक्स-रे
      hi: जाँच, स्केलिंग, पॉलिश, फ़्लोराइड, इलाज का प्लान और ज़रूरत हो तो 2 एक्स-रे
    - file: pages/offers
      is: Which plan should I choose?
    # The words around the plans. Each "instead" reads well with other plans or with none.
    - file: pages/offers
      is: Start with a health plan at a set price. If you need more, you get the cost in writing first.
      instead: Start with a check-up. If you need more, you hear your choices and their cost first.
      mr: तपासणीपासून सुरुवात करा. आणखी उपचार लागणार असतील, तर आधी पर्याय आणि त्यांचा खर्च सांगतो.
      hi: जाँच से शुरू करें। और इलाज की ज़रूरत हो, तो हम पहले इलाज के रास्ते और उनका खर्च बताते हैं।
    - file: pages/offers
      is: No. A plan covers only what is on its list. If the dentist finds something else, you get a separate estimate and can take time to think.
      instead: Only if your estimate lists them. If the dentist finds something else, you hear its cost and can take time to think.
      mr: तुम्हाला दिलेल्या खर्चाच्या अंदाजात ते लिहिले असतील तरच. डेंटिस्टना आणखी काही आढळले, तर त्याचा खर्च सांगतो आणि तुम्ही विचार करायला वेळ घेऊ शकता.
      hi: तभी, जब वे आपको दिए गए खर्च के अंदाज़े में लिखे हों। डेंटिस्ट को कुछ और दिखे, तो हम उसका खर्च बताते हैं और आप सोचने का समय ले सकते हैं।
    - file: pages/offers
      is: Not sure which plan fits?
      instead: Not sure what you need?
      mr: कोणता उपचार हवा ते कळत नाही?
      hi: समझ नहीं आ रहा कि कौन-सा इलाज चाहिए?
    - file: pages/offers
      is: Call and we will talk you through them, or book a check-up and decide afterwards.
      instead: Call and we will talk it through, or book a check-up and decide afterwards.
      mr: फोन करा, आपण त्यावर बोलू. किंवा तपासणीसाठी अपॉइंटमेंट घ्या आणि नंतर ठरवा.
      hi: फ़ोन करें, हम इस पर बात करेंगे। या जाँच के लिए अपॉइंटमेंट लें और बाद में तय करें।

advanced-plan:
  says: You sell the Advanced Dental Health Plan at ₹1,999, down from ₹3,000
  texts:
    - file: pages/offers
      is: ₹1,999
    - file: pages/offers
      is: ₹3,000
    - file: pages/offers
      is: Everything in the Advanced plan
      instead: Check-up, deep cleaning, fluoride, sensitivity care and emergency consultation for 3 months
      mr: तपासणी, खोलवर सफाई, फ्लोराइड, दातांच्या झिणझिण्यांवर उपचार आणि 3 महिने इमर्जन्सीमध्ये सल्ला
      hi: जाँच, गहरी सफ़ाई, फ़्लोराइड, झनझनाहट का इलाज और 3 महीने तक इमरजेंसी में सलाह
    # Its question is under "basic-plan", so it shows only with both kept.
    - file: pages/offers
      is: If your mouth feels fine, the Basic plan is usually enough. The Advanced plan suits bleeding gums or sensitive teeth. If you are unsure, have the check-up first and decide then.

complete-plan:
  says: You sell the Complete Dental Care Package at ₹3,499, down from ₹5,000
  texts:
    - file: pages/offers
      is: ₹3,499
    - file: pages/offers
      is: ₹5,000
    - file: pages/offers
      is: The Complete package includes a check-up for 3 family members. Its whitening is not for anyone who is under 18 or pregnant. The other plans are for one person.

# Prices and payment

root-canal-prices:
  says: A root canal at your clinic costs ₹2,500 to ₹8,500, or ₹8,000 to ₹15,000 with a crown
  texts:
    - file: fees
      is: ₹2,500 to ₹7,000
    - file: fees
      is: ₹3,000 to ₹8,500
    - file: fees
      is: ₹8,000 to ₹15,000
    - file: articles/root-canal-treatment-cost
      is: Indicative prices for front and back teeth, whether the crown is included, and six questions that help you compare one estimate with another.
      instead: Why prices differ for front and back teeth, whether the crown is included, and six questions that help you compare one estimate with another.
    - file: articles/root-canal-treatment-cost
      is: "## Indicative prices"
      instead: "## How prices compare"
    - file: articles/root-canal-treatment-cost
      is: These figures are indicative, for one tooth. They are a guide for your budget and not a quotation.
      instead: The table shows how prices usually compare, for one tooth. It is a guide and not a quotation.
    - file: articles/root-canal-treatment-cost
      is: "| Indicative price"
      instead: "| Price"
    - file: articles/root-canal-treatment-cost
      is: "{fee.root-canal-front}"
      instead: Usually lowest
    - file: articles/root-canal-treatment-cost
      is: "{fee.root-canal-back}"
      instead: In between
    - file: articles/root-canal-treatment-cost
      is: "{fee.root-canal-and-crown}"
      instead: Usually highest
    - file: articles/root-canal-treatment-cost
      is: The last row covers the root canal and crown together. Do not add it to the rows above.
      instead: The last row covers the root canal and crown together.
    - file: articles/root-canal-treatment-cost
      is: "## Why the range is so wide"
      instead: "## Why prices differ so much"

# Release 1.0.0's sample had no fees file, and wrote its prices into the article.
article-prices:
  says: The root canal prices that are written in the article on its cost are yours
  texts:
    - file: articles/root-canal-treatment-cost
      is: These figures are indicative, for one tooth, as of December 2026. They are a guide for your budget and not a quotation.
      instead: The table shows how prices usually compare, for one tooth. It is a guide and not a quotation.
    - file: articles/root-canal-treatment-cost
      is: ₹2,500 to ₹7,000
      instead: Usually lowest
    - file: articles/root-canal-treatment-cost
      is: ₹3,000 to ₹8,500
      instead: In between
    - file: articles/root-canal-treatment-cost
      is: ₹8,000 to ₹15,000
      instead: Usually highest

price-range:
  says: Search engines may list your prices as mid-range (₹₹)
  texts:
    - file: pages/home
      is: ₹₹

phone-estimates:
  says: You give a rough range of prices on the phone
  texts:
    - file: pages/services
      is: We can give you a rough range on the phone. A firm figure needs an examination, and sometimes an X-ray. We agree it with you before treatment starts.
      instead: The cost depends on what your teeth need. A firm figure needs an examination, and sometimes an X-ray. We agree it with you before treatment starts.
      mr: दातांना कोणता उपचार लागतो, यावर खर्च ठरतो. नक्की आकडा सांगायला तपासणी, आणि कधी एक्स-रे लागतो. उपचार सुरू करण्याआधी खर्च तुमच्याशी बोलून ठरवतो.
      hi: खर्च इस पर है कि दाँतों को कौन-सा इलाज चाहिए। पक्की रकम के लिए जाँच, और कभी एक्स-रे चाहिए। इलाज शुरू करने से पहले खर्च आपसे बात करके तय करते हैं।

itemised-prices:
  says: You price each part or stage of a treatment separately, and not as one package
  texts:
    - file: services/painless-rct
      is: That depends on the tooth, its number of canals and any earlier treatment. After the X-ray we give you a figure, with the crown listed separately.
      instead: That depends on the tooth, its number of canals and any earlier treatment. After the X-ray we give you a figure, and say whether it includes a crown.
      mr: दात कोणता, त्यात नळ्या किती आणि आधी उपचार झाला आहे का, यावर ते ठरते. एक्स-रेनंतर आम्ही आकडा सांगतो, आणि त्यात कॅप धरली आहे का तेही सांगतो.
      hi: यह इस पर है कि दाँत कौन-सा है, उसमें कितनी नलियाँ हैं और पहले इलाज हुआ है या नहीं। एक्स-रे के बाद हम रकम बताते हैं, और यह भी कि उसमें कैप शामिल है या नहीं।
    - file: services/full-mouth-implants
      is: It depends on the number of jaws and implants, any grafts and the material of the teeth. We break the estimate into stages, with temporary and final sets shown separately.
      instead: It depends on the number of jaws and implants, any grafts and the material of the teeth. We explain what your estimate covers before you decide.
      mr: जबडे आणि इम्प्लांट किती, ग्राफ्ट लागतो का आणि दातांचे मटेरियल कोणते, यावर तो ठरतो. तुम्ही निर्णय घेण्याआधी, खर्चाच्या अंदाजात काय काय धरले आहे ते आम्ही समजावतो.
      hi: यह इस पर है कि कितने जबड़ों में कितने इम्प्लांट लगेंगे, ग्राफ़्ट चाहिए या नहीं और दाँत किस मटीरियल के हैं। आपके फ़ैसले से पहले हम समझाते हैं कि खर्च के अंदाज़े में क्या-क्या शामिल है।
    - file: services/smile-makeover
      is: You can spread the cost
      instead: You know what is ahead
      mr: पुढे काय होणार ते माहीत असते
      hi: आगे क्या होगा, यह पता रहता है
    - file: services/smile-makeover
      is: The plan shows a price for each stage and the points where you can safely pause.
      instead: The plan shows the stages, the cost and the points where you can safely pause.
      mr: उपचाराचे टप्पे, खर्च आणि कुठे काही काळ थांबणे सुरक्षित आहे, ते प्लॅनमध्ये दिसते.
      hi: प्लान में इलाज के चरण और खर्च लिखे होते हैं, और यह भी कि कहाँ कुछ समय रुकना सुरक्षित है।
    - file: services/smile-makeover
      is: Why is there no fixed package price?
      instead: What decides the cost?
      mr: खर्च कशावर ठरतो?
      hi: खर्च किन बातों से तय होता है?
    - file: services/smile-makeover
      is: One person may need two teeth bonded, and another may need braces and six veneers. After an examination we list the cost of each part, so you can choose.
      instead: One person may need two teeth bonded, and another may need braces and six veneers. After an examination we explain the choices and their cost.
      mr: एखाद्याला दोन दातांवर बाँडिंग लागू शकते, तर दुसऱ्याला ब्रेसेस आणि सहा व्हिनियर. तपासणीनंतर आम्ही पर्याय आणि त्यांचा खर्च समजावतो.
      hi: किसी को दो दाँतों पर बॉन्डिंग की ज़रूरत हो सकती है, तो किसी को ब्रेसेस और छह विनियर की। जाँच के बाद हम इलाज के रास्ते और उनका खर्च समझाते हैं।

pay-on-the-day:
  says: Patients pay when they are treated, unless you agree another plan
  texts:
    - file: pages/terms
      is: Payment is due at the clinic when you are treated, unless we agree another plan with you.
      instead: We tell you the cost, and when it is due, before treatment starts.

cancellation-fee:
  says: You may charge a fee when a patient cancels with less than 24 hours' notice
  texts:
    - file: pages/terms
      is: With less notice, a cancellation fee may apply.
      instead: If you cannot give that much notice, call us as soon as you can.

# Hours and places

evening-hours:
  says: You see patients in the evening, after work and school
  texts:
    - file: clinic
      is: Evening hours, for after work or school
      instead: Ask online for a day and time that suit you
      mr: सोयीचा दिवस आणि वेळ ऑनलाइन मागता येते
      hi: अपनी सुविधा का दिन और समय ऑनलाइन माँग सकते हैं
    - file: services/orthodontics
      is: Ask for an evening visit if school or work fills your day.
      instead: Tell us a day and time that suit you, and we will take a look.
      mr: सोयीचा दिवस आणि वेळ सांगा, आम्ही तपासून पाहू.
      hi: अपनी सुविधा का दिन और समय बताइए, हम जाँच कर लेंगे।
    - file: services/single-day-rct
      is: Most people can, as a local anaesthetic does not make you sleepy. If your job involves a lot of talking, choose a slot after work.
      instead: Most people can, as a local anaesthetic does not make you sleepy. If your job involves a lot of talking, allow a few hours for the numbness to go.
      mr: बहुतेकांना जाता येते, कारण फक्त त्या जागी दिलेल्या भुलीने झोप येत नाही. कामात खूप बोलावे लागत असेल, तर बधिरपणा जायला काही तास ठेवा.
      hi: ज़्यादातर लोग जा सकते हैं, क्योंकि सिर्फ़ वही जगह सुन्न करने से नींद नहीं आती। काम में बहुत बोलना पड़ता हो, तो सुन्नपन जाने के लिए कुछ घंटे रखें।
    - file: articles/braces-at-school
      is: or [book an assessment](/book-appointment) outside school hours.
      instead: or [book an assessment](/book-appointment) for your child.

several-branches:
  says: Your clinic has two or more branches
  texts:
    - file: pages/home
      is: See when each branch is open, and pick the one that suits your work and school hours.
      instead: See when we are open, and pick the time that suits you best.
      mr: दवाखाना कधी सुरू असतो ते पाहा, आणि तुम्हाला जमेल ती वेळ निवडा.
      hi: देखिए क्लिनिक कब खुलता है, और जो समय आपको ठीक लगे, उसे चुनिए।
    - file: pages/clinics
      is: Addresses, opening hours and directions for {clinic.name} in {clinic.branches}, {clinic.city}.
      instead: The address, opening hours and directions for {clinic.name} in {clinic.branches}, {clinic.city}.
      mr: "{clinic.city} येथील {clinic.name} चा पत्ता, वेळ आणि रस्ता: {clinic.branches}."
      hi: "{clinic.city} में {clinic.name} का पता, समय और रास्ता: {clinic.branches}।"
    - file: pages/clinics
      is: Clinics
      instead: Clinic
      mr: दवाखाना
      hi: क्लिनिक
    - file: pages/privacy
      is: The branch, day and time you ask for
      instead: The day and time you ask for
    - file: pages/clinics
      is: Our Locations
      instead: Our Location
      mr: आमचा दवाखाना
      hi: हमारा क्लिनिक
    - file: pages/clinics
      is: Addresses, hours and directions for {clinic.branches}.
      instead: The address, hours and directions for {clinic.branches}.
      mr: "{clinic.branches} येथील पत्ता, वेळ आणि रस्ता."
      hi: "{clinic.branches} का पता, समय और रास्ता।"
    - file: pages/clinics
      is: Choose a branch, or leave it to us. We will confirm your visit within 24 hours.
      instead: Tell us when suits you. We will confirm your visit within 24 hours.
      mr: सोयीची वेळ सांगा. आम्ही 24 तासांत तुमची वेळ पक्की करू.
      hi: अपनी सुविधा का समय बताइए। हम 24 घंटे में आपका समय पक्का करेंगे।
    - file: pages/emergency
      is: Is a branch open now?
      instead: Are we open now?
      mr: दवाखाना आत्ता सुरू आहे का?
      hi: क्या क्लिनिक अभी खुला है?
    - file: services/general-dentistry
      is: We see children, parents and grandparents at our {clinic.branches} branches.
      instead: We see children, parents and grandparents at our clinic in {clinic.branches}.
      mr: "{clinic.branches} येथील आमच्या दवाखान्यात आम्ही मुले, आई-वडील आणि आजी-आजोबा, सगळ्यांना तपासतो."
      hi: "{clinic.branches} में अपने क्लिनिक पर हम बच्चों, माता-पिता और दादा-दादी को देखते हैं।"
    - file: services/gum-cleaning
      is: Caught early, gum disease can be reversed. Ask for a gum check at the branch nearer to you.
      instead: Caught early, gum disease can be reversed. Ask for a gum check on a day that suits you.
      mr: लवकर लक्षात आला, तर हिरड्यांचा आजार बरा होऊ शकतो. सोयीच्या दिवशी हिरड्यांच्या तपासणीसाठी अपॉइंटमेंट मागा.
      hi: जल्दी पता चले, तो मसूड़ों की बीमारी ठीक हो सकती है। अपनी सुविधा के दिन मसूड़ों की जाँच के लिए अपॉइंटमेंट माँगें।
    - file: articles/toothache-at-night
      is: Our [clinics page](/clinics) shows when each branch opens.
      instead: Our [clinic page](/clinics) shows when we open.

nagpur:
  says: Your clinic is in Nagpur
  texts:
    - file: articles/kharra-supari-and-mouth-cancer
      is: In Nagpur, kharra is rarely more than a street away. Friends share it at work, and supari goes round after a family meal.
      instead: For many people, chewing is part of the day. Friends share kharra, gutkha or paan at work, and supari goes round after a family meal.
    - file: articles/root-canal-treatment-cost
      is: A government dental college hospital is another option, with lower fees but often longer waits.
      instead: If there is a government dental college hospital near you, it is another option, with lower fees but often longer waits.

# History and figures

founded:
  says: Your clinic opened in 1986
  texts:
    - file: clinic
      is: Gentle dental care for the whole family, in {clinic.branches} since {clinic.founded}.
      instead: Gentle dental care for the whole family, in {clinic.branches}.
      mr: "{clinic.branches} येथे, संपूर्ण कुटुंबाच्या दातांची आपुलकीने काळजी."
      hi: "{clinic.branches} में, पूरे परिवार के दाँतों की अपनेपन से देखभाल।"
    - file: clinic
      is: Caring for {clinic.city} families since {clinic.founded}
      instead: Gentle care for {clinic.city} families
      mr: "{clinic.city} येथील कुटुंबांची आपुलकीने काळजी"
      hi: "{clinic.city} के परिवारों की अपनेपन से देखभाल"
    - file: pages/home
      is: Family dental care in {clinic.branches} since {clinic.founded}. Check-ups, root canals, braces and implants. Ask for a visit online.
      instead: Family dental care in {clinic.branches}. See what each treatment involves and when we are open. Ask for a visit online.
      mr: "{clinic.branches} येथे संपूर्ण कुटुंबासाठी दातांचे उपचार. उपचारांची माहिती आणि दवाखान्याची वेळ पाहा. ऑनलाइन अपॉइंटमेंट मागा."
      hi: "{clinic.branches} में पूरे परिवार के दाँतों का इलाज। इलाज की जानकारी और क्लिनिक का समय देखें। ऑनलाइन अपॉइंटमेंट माँगें।"
    - file: pages/home
      is: From a first tooth to a new set, we have looked after {clinic.city} families since {clinic.founded}.
      instead: From a first tooth to a new set, we look after {clinic.city} families at every age.
      mr: पहिल्या दातापासून कवळीपर्यंत. प्रत्येक वयात आम्ही {clinic.city} येथील कुटुंबांसोबत आहोत.
      hi: पहले दाँत से नई बत्तीसी तक। हर उम्र में हम {clinic.city} के परिवारों के साथ हैं।
    - file: pages/home
      is: A family practice since {clinic.founded}
      instead: A family practice in {clinic.city}
      mr: "{clinic.city} येथे कुटुंबाचा दवाखाना"
      hi: "{clinic.city} में परिवार का क्लिनिक"
    - file: pages/about
      is: The story, values and dentists of {clinic.name}, a family practice in {clinic.city} since {clinic.founded}.
      instead: The story and values of {clinic.name}, a family dental practice in {clinic.city}, and who you will meet there.
      mr: "{clinic.name} ची गोष्ट, तत्त्वे आणि डॉक्टर. {clinic.city} येथे कुटुंबाचा दातांचा दवाखाना."
      hi: "{clinic.name} की कहानी, उसूल और डॉक्टर। {clinic.city} में परिवार का दाँतों का क्लिनिक।"
    - file: pages/about
      is: Your family’s dentist since {clinic.founded}
      instead: Your family’s dentist in {clinic.city}
      mr: "{clinic.city} येथे तुमच्या कुटुंबाचे डेंटिस्ट"
      hi: "{clinic.city} में आपके परिवार के डेंटिस्ट"
    - file: pages/about
      is: "{clinic.name} opened in {clinic.city} in {clinic.founded}. Today we see patients in {clinic.branches}, from babies with a first tooth to their great-grandparents."
      instead: "{clinic.name} is a family practice in {clinic.city}. We see patients in {clinic.branches}, from babies with a first tooth to their great-grandparents."
      mr: "{clinic.name} हा {clinic.city} येथील कुटुंबाचा दवाखाना आहे. {clinic.branches} येथे पहिला दात आलेल्या बाळापासून त्याच्या पणजी-पणजोबांपर्यंत सगळे आमच्याकडे येतात."
      hi: "{clinic.name} {clinic.city} में परिवार का क्लिनिक है। {clinic.branches} में पहले दाँत वाले बच्चों से लेकर उनके परदादा-परदादी तक, सब हमारे पास आते हैं।"
    - file: pages/about
      is: Dentistry has changed a great deal in that time. More teeth can be saved, and there are more ways to replace the ones that cannot.
      instead: Dentistry has changed a great deal in a generation. More teeth can be saved, and there are more ways to replace the ones that cannot.
      mr: एका पिढीत दातांचे उपचार खूप बदलले. आता जास्त दात वाचवता येतात, आणि जे वाचत नाहीत त्यांच्या जागी नवे दात बसवण्याचे मार्गही वाढले आहेत.
      hi: एक पीढ़ी में दाँतों का इलाज बहुत बदला है। अब ज़्यादा दाँत बचाए जा सकते हैं, और जो नहीं बचते उनकी जगह नए दाँत लगाने के तरीके भी बढ़ गए हैं।
    - file: pages/services
      is: We have treated children, parents and grandparents since {clinic.founded}.
      instead: We treat children, parents and grandparents in the same place.
      mr: मुले, आई-वडील आणि आजी-आजोबा, सगळ्यांवर एकाच ठिकाणी उपचार करतो.
      hi: हम बच्चों, माता-पिता और दादा-दादी का इलाज एक ही जगह करते हैं।
    - file: pages/offers
      is: Here since {clinic.founded}
      instead: Here when you need us
      mr: गरज लागेल तेव्हा सोबत
      hi: ज़रूरत पड़ने पर आपके साथ
    - file: services/general-dentistry
      is: Decay and gum disease can grow for months without hurting. A check-up finds them while they are simpler to treat. We have looked after Nagpur families since {clinic.founded}, and these are everyday reasons to come.
      instead: Decay and gum disease can grow for months without hurting. A check-up finds them while they are simpler to treat. These are everyday reasons to come.
      mr: कीड आणि हिरड्यांचा आजार न दुखता कित्येक महिने वाढू शकतात. उपचार सोपा असतानाच ते तपासणीत कळतात. दाखवायला येण्याची ही नेहमीची कारणे आहेत.
      hi: दाँत का कीड़ा और मसूड़ों की बीमारी बिना दर्द के महीनों बढ़ सकते हैं। जाँच से इनका पता तब चल जाता है, जब इलाज आसान होता है। दिखाने आने की ये आम वजहें हैं।

rating:
  says: You can prove a rating of 4.9 stars from 300 or more public reviews
  texts:
    - file: clinic
      is: "4.9"
    - file: clinic
      is: "300"

patients:
  says: You can prove that you have treated 1,00,000 patients
  texts:
    - file: clinic
      is: "1,00,000"

families:
  says: You can prove that you have cared for 25,000 families
  texts:
    - file: clinic
      is: "25,000"
