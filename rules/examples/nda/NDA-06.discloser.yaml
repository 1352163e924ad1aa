# Model-written and model-labelled.
rule: NDA-06
side: discloser
headings:
  - "Durée"
  - "Durée de l'obligation de confidentialité"
  - "Entrée en vigueur et durée"
  - "Durée et résiliation"
  - "Survie des obligations"
  - "Terme"
  - "Période de confidentialité"
  - "Duur"
  - "Looptijd"
  - "Duur en beëindiging"
  - "Inwerkingtreding en duur"
  - "Duur van de geheimhouding"
  - "Nawerking"
  - "Hoe lang?"
  - "Term"
  - "Term and termination"
  - "Duration"
  - "Survival"
  - "Confidentiality period"
  - "Prise d'effet – Durée"
  - "Durée de l'engagement"
  - "Duur van de overeenkomst"
  - "Looptijd en einde"
  - "Commencement and duration"
  - "Period of obligations"
groups:
  - meets: [1]
    fr:
      - "Les obligations de confidentialité demeureront en vigueur pendant {{cinq (5) ans}} après l'expiration ou la résiliation du présent Accord, pour quelque cause que ce soit."
      - "Conclu pour douze mois, l'accord continue d'imposer le secret durant {{trois ans}} au-delà de son terme."
      - "Le Bénéficiaire restera tenu à la discrétion pendant toute la durée des pourparlers et les {{quatre années}} qui suivront leur rupture."
      - "Vous gardez nos informations secrètes encore {{3 ans}} après la fin de notre collaboration."
      - "Nonobstant l'échéance du contrat, les engagements de l'article 3 survivront pour une période de {{soixante (60) mois}}."
      - "L'interdiction de divulguer s'éteint {{cinq ans}} après la cessation des relations entre les Parties."
      - "Durée de la confidentialité | {{36 mois}} à compter de la fin du Projet"
      - "Chaque Information est protégée pendant {{5 ans}} à dater de la dernière communication."
      - "La résiliation, moyennant un préavis de trente jours, laisse subsister le devoir de réserve pendant {{trois (3) années}}."
      - "Le présent engagement de confidentialité prend effet à sa signature et perdure {{cinq années}} après l'achèvement de la mission."
    nl:
      - "De geheimhoudingsverplichtingen blijven van kracht gedurende {{vijf (5) jaar}} na de beëindiging van deze Overeenkomst, om welke reden ook."
      - "De overeenkomst loopt één jaar, waarna de zwijgplicht nog {{drie jaar}} voortduurt."
      - "De Ontvanger is tijdens de besprekingen en tot {{vier jaar}} na het afbreken ervan tot vertrouwelijkheid gehouden."
      - "Je houdt onze informatie nog {{3 jaar}} geheim nadat de samenwerking is gestopt."
      - "Niettegenstaande het verstrijken van de looptijd behoudt artikel 3 zijn werking voor een periode van {{zestig maanden}}."
      - "Het verbod op bekendmaking vervalt {{vijf jaren}} na afloop van de opdracht."
      - "Geheimhoudingstermijn | {{36 maanden}} na einde Project"
      - "De gegevens blijven beschermd tot {{5 jaar}} te rekenen vanaf de laatste verstrekking."
      - "Opzegging kan met een termijn van twee maanden, maar de vertrouwelijkheid geldt daarna nog {{drie (3) jaar}}."
    en:
      - "The obligations of confidentiality shall survive for {{five (5) years}} following termination or expiry of this Agreement."
      - "This Agreement runs for one year, and the Recipient's duties continue for a further {{three years}} thereafter."
      - "You must keep our information secret until {{4 years}} after we stop working together."
      - "The restrictions on use and disclosure lapse {{thirty-six (36) months}} after the discussions end."
      - "Either party may terminate on thirty days' notice, but clause 2 remains binding for {{five years}} afterwards."
      - "Each item shall be held in confidence for a period of {{5 years}} from the last disclosure."
  - fails: [1]
    fr:
      - "L'obligation de confidentialité subsiste {{deux (2) ans}} après le terme de la Convention."
      - "Le secret devra être gardé pendant la durée du contrat, fixée à cinq ans, et {{un an}} après son expiration."
      - "Les engagements du Destinataire prennent fin {{dix-huit mois}} après la clôture des négociations."
      - "Vous êtes libéré de votre devoir de discrétion {{six mois}} après la fin du test."
      - "Les Informations resteront confidentielles pour une période de {{vingt-quatre (24) mois}} suivant la résiliation."
      - "Les présentes obligations de non-divulgation sont souscrites pour {{2 ans}} à compter de la signature."
      - "Survie de la confidentialité | {{12 mois}}"
    nl:
      - "De geheimhoudingsplicht blijft tot {{twee (2) jaar}} na het einde van de Overeenkomst bestaan."
      - "Na de looptijd van drie jaar geldt de vertrouwelijkheid nog gedurende {{één jaar}}."
      - "De verplichtingen van de Ontvanger eindigen {{achttien maanden}} na het stopzetten van de onderhandelingen."
      - "{{Zes maanden}} na de test hoef je niets meer geheim te houden."
      - "De Informatie wordt vertrouwelijk behandeld voor een termijn van {{24 maanden}} volgend op de opzegging."
      - "Deze plicht tot geheimhouding wordt aangegaan voor {{2 jaar}} vanaf de ondertekening."
      - "Nawerking geheimhouding | {{12 maanden}}"
    en:
      - "The duty of confidence continues for {{two (2) years}} after this Agreement terminates."
      - "After the three-year term, the Recipient remains bound for {{twelve months}}."
      - "All non-disclosure obligations expire {{eighteen (18) months}} from the date of this letter."
      - "Your duty to keep quiet ends {{one year}} after the pilot."
  - meets: [1]
    fr:
      - "Les Parties resteront liées par le secret pendant {{dix (10) ans}} après la fin du présent Accord."
      - "Le contrat est conclu pour deux ans, la confidentialité se prolongeant {{sept ans}} après son échéance."
      - "Le Bénéficiaire s'abstiendra de toute divulgation durant les {{quinze années}} suivant la cessation de la collaboration."
      - "Ces engagements survivent à la résiliation pour une durée de {{20 ans}}."
      - "La protection des Informations expire {{six ans}} après l'achèvement des travaux."
    nl:
      - "Partijen blijven tot {{tien (10) jaar}} na de beëindiging tot geheimhouding verplicht."
      - "Het contract geldt voor twee jaar en de vertrouwelijkheid loopt nadien nog {{zeven jaar}} door."
      - "De Ontvanger onthoudt zich gedurende {{vijftien jaar}} na afloop van de samenwerking van elke bekendmaking."
      - "Deze verbintenissen overleven de ontbinding voor een duur van {{20 jaar}}."
      - "De bescherming van de gegevens verstrijkt {{zes jaar}} na de oplevering."
    en:
      - "The confidentiality undertakings remain in full force for {{ten (10) years}} after termination."
      - "Although the term is two years, secrecy must be maintained for {{seven years}} beyond it."
      - "The Recipient shall not disclose the information for {{fifteen years}} following completion of the Project."
  - meets: [1]
    fr:
      - "L'obligation de confidentialité est stipulée sans limitation de durée."
      - "Le secret survit indéfiniment à la fin des relations contractuelles."
      - "Le Consultant s'interdit à tout jamais de révéler ces informations, tant pendant sa mission qu'après celle-ci."
      - "Les engagements demeurent applicables, même après la résiliation, aussi longtemps que les Informations ne sont pas tombées dans le domaine public."
      - "Le devoir de discrétion perdure pour une durée indéterminée après le terme de l'accord."
    nl:
      - "De geheimhoudingsplicht is onbeperkt in de tijd."
      - "Ook na het einde van de overeenkomst blijft de vertrouwelijkheid voor onbepaalde tijd gelden."
      - "Je mag deze informatie nooit bekendmaken, niet tijdens de opdracht en niet daarna."
      - "De verplichtingen duren na de beëindiging voort zolang de gegevens niet openbaar zijn geworden."
      - "De zwijgplicht is eeuwigdurend en kan niet worden opgezegd."
    en:
      - "The Recipient's obligations are perpetual and shall survive termination indefinitely."
      - "The duty of confidentiality applies without limit in time."
      - "These undertakings continue after expiry for as long as the information remains confidential."
  - fails: [1]
    fr:
      - "Les obligations de confidentialité cessent de plein droit à l'expiration du présent Accord."
      - "Le secret ne s'impose que pendant la durée des discussions."
      - "Aucun engagement ne survit à la résiliation."
    nl:
      - "De geheimhouding eindigt tegelijk met deze overeenkomst."
      - "De zwijgplicht geldt alleen zolang de samenwerking loopt."
      - "Na de beëindiging zijn Partijen van alle vertrouwelijkheidsverplichtingen bevrijd."
    en:
      - "All duties of confidence cease when this Agreement ends."
      - "The restrictions apply during the term only and do not survive it."
  - mentions: true
    fr:
      - "Le présent Accord entre en vigueur à la date de sa signature par la dernière des Parties."
      - "Chaque Partie peut y mettre fin moyennant un préavis écrit de trente jours."
      - "La période d'échange des informations est de douze mois."
      - "La durée pourra être prorogée par avenant."
      - "La résiliation ne dégage pas le Bénéficiaire de ses obligations pour la période indiquée ci-dessous."
      - "L'accord couvre rétroactivement les échanges intervenus depuis le 1er mars."
      - "Les secrets d'affaires restent en outre protégés dans les conditions prévues par la loi."
      - "La durée de la confidentialité sera précisée dans les conditions particulières."
      - "Le contrat est conclu pour un an, sans préjudice de la clause de survie."
    nl:
      - "Deze Overeenkomst treedt in werking op de dag van ondertekening."
      - "Elke Partij kan opzeggen met inachtneming van een termijn van één maand."
      - "Informatie kan gedurende twaalf maanden worden uitgewisseld."
      - "Verlenging is mogelijk in onderling overleg."
      - "De beëindiging laat de geheimhouding voor de hierna bepaalde periode onverlet."
      - "De afspraken gelden met terugwerkende kracht vanaf het eerste contact."
      - "Bedrijfsgeheimen genieten daarnaast de bescherming die de wet eraan toekent."
      - "De overeenkomst wordt gesloten voor één jaar, onverminderd de bepaling over nawerking."
    en:
      - "This Agreement takes effect on the Effective Date."
      - "Either party may terminate this Agreement on thirty (30) days' written notice."
      - "Disclosures may be made during a period of two years."
      - "Termination does not affect accrued rights."
      - "The confidentiality period is stated in the cover sheet."
  - unrelated: true
    fr:
      - "Le Partenaire ne sollicitera aucun salarié de la Société pendant deux ans après la fin de l'Accord."
      - "Les documents sont restitués dans les quinze jours de la résiliation."
      - "Les pièces comptables sont conservées pendant dix ans."
      - "L'interdiction de concurrence vaut pour cinq ans à compter du terme du contrat."
      - "Le Candidat recevra les comptes des trois dernières années."
      - "La Société est active depuis vingt ans dans le secteur agroalimentaire."
      - "L'exclusivité de négociation est accordée pour trois mois."
      - "Si une clause est annulée, les autres demeurent en vigueur."
      - "Toute action en responsabilité se prescrit par cinq ans."
    nl:
      - "Tot twee jaar na het einde van de Overeenkomst werft de Partner geen personeel van de Vennootschap af."
      - "De stukken worden binnen veertien dagen na de beëindiging terugbezorgd."
      - "De boekhouding wordt zeven jaar bewaard."
      - "Het concurrentiebeding geldt gedurende drie jaar na afloop."
      - "De Kandidaat ontvangt de jaarrekeningen van de laatste vijf jaar."
      - "De offerte blijft zes maanden geldig."
      - "Bij nietigheid van een beding blijven de overige bepalingen van kracht."
      - "Vorderingen tot schadevergoeding verjaren na vijf jaar."
    en:
      - "For two years after termination, neither party shall solicit the other's employees."
      - "Materials must be returned within ten days after expiry."
      - "The Company will supply audited accounts for the past three years."
      - "The exclusivity period ends six months after signature."
      - "The remaining provisions shall continue in full force and effect."
  - meets: [1]
    fr:
      - "Le présent Accord entre en vigueur à la date de sa signature pour une durée de douze (12) mois, étant entendu que ni son arrivée à terme ni sa résiliation, pour quelque raison que ce soit, n'auront pour effet de dégager la Partie qui reçoit de son obligation d'en respecter les dispositions concernant l'utilisation et la protection des informations reçues, lesquelles resteront en vigueur pendant {{cinq (5) ans}} après cette date."
      - "Cet engagement survit {{trois ans}} à la fin de l'Accord."
      - "Elles continueront de produire leurs effets pendant les {{cinq années}} suivantes."
      - "Les obligations du Destinataire survivront à la terminaison de cet Accord et continueront pour une période de {{trois (3) ans}}."
      - "Confidentialité : durée du Projet + {{5 ans}}"
      - "Je m'engage à respecter ces règles pendant toute ma mission et durant {{quatre ans}} après celle-ci."
      - "La présente obligation s'applique pendant toute la durée de la Convention et {{cinq (5) ans}} après son échéance ou sa résiliation anticipée."
      - "Que l'Opération se réalise ou non, vous resterez lié par la présente lettre {{trente-six mois}} après l'arrêt des discussions."
      - "Le Récipiendaire gardera chaque Information confidentielle pendant une période de {{cinq (5) ans}} à compter de sa divulgation."
    nl:
      - "Deze Overeenkomst treedt in werking op de datum van de laatste handtekening en wordt aangegaan voor twaalf maanden, met dien verstande dat de verplichtingen inzake geheimhouding en niet-gebruik van de tijdens die periode ontvangen informatie, ongeacht de reden of de wijze van beëindiging, voor beide Partijen en hun rechtsopvolgers onverminderd blijven gelden tot {{vijf (5) jaar}} na de einddatum."
      - "Deze verbintenis loopt daarna nog {{drie jaar}} door."
      - "De verplichtingen van de Ontvanger overleven de beëindiging en gaan door voor een periode van {{drie (3) jaar}}."
      - "Geheimhouding: looptijd Project + {{5 jaar}}"
      - "Ik houd mij hieraan tijdens mijn opdracht en gedurende {{vier jaar}} nadien."
      - "Of de Transactie doorgaat of niet, u blijft tot {{zesendertig maanden}} na het laatste gesprek aan deze brief gebonden."
      - "De Ontvanger houdt elk gegeven geheim gedurende {{vijf jaar}} vanaf de ontvangst ervan."
    en:
      - "This Agreement comes into force on the date of last signature and continues for twelve months unless ended earlier on written notice, save that, whatever the reason for its ending and whether or not the parties proceed with the Project, each party's undertakings in respect of information received before that date shall continue in full force and effect for {{five (5) years}} from such expiry or termination."
      - "They remain binding for another {{three years}}."
      - "The Parties shall observe these commitments during the Project and for a period of {{4 years}} after its end."
      - "Confidentiality period: Term plus {{5 years}}"
  - fails: [1]
    fr:
      - "Cet engagement est valable pendant les négociations et {{deux ans}} après leur terme."
      - "Elles s'éteindront {{un (1) an}} plus tard."
      - "Les obligations prévues par la présente lettre deviendront caduques à l'issue d'un délai de {{dix-huit (18) mois}} à compter de sa date."
      - "L'Accord, conclu pour trois ans, pourra être dénoncé à tout moment moyennant un préavis d'un mois, les Parties demeurant toutefois tenues de ne pas divulguer ni utiliser les Informations Confidentielles pendant les {{deux (2) années}} qui suivent."
      - "Secret à garder {{24 mois}} après le stage."
    nl:
      - "Deze plicht geldt tijdens de onderhandelingen en tot {{twee jaar}} erna."
      - "Zij vervallen {{één (1) jaar}} later."
      - "De verbintenissen uit deze brief doven uit {{achttien (18) maanden}} na de dagtekening ervan."
      - "De voor vijf jaar gesloten Overeenkomst is met een maand opzegbaar, waarna Partijen de ontvangen informatie nog {{twee (2) jaren}} niet mogen bekendmaken of gebruiken."
    en:
      - "Your obligations under this letter shall terminate {{two years}} after the date hereof."
      - "They fall away {{12 months}} later."
      - "The Recipient's duty to protect each item expires {{two (2) years}} from the date on which it was disclosed."
  - meets: [1]
    fr:
      - "Nonobstant son terme, les dispositions de l'article 4 demeureront applicables pendant {{dix ans}}."
      - "Cette obligation se poursuit {{sept (7) ans}} au-delà."
      - "Les Parties garderont le secret pendant les trente-six mois du Programme et les {{dix (10) années}} qui suivront son achèvement, quelle qu'en soit la cause."
    nl:
      - "Ook na afloop blijft artikel 4 nog {{tien jaar}} van toepassing."
      - "Deze plicht werkt {{zeven (7) jaar}} na."
      - "Partijen bewaren het geheim tijdens het driejarige Programma en de {{tien (10) jaren}} die op de voltooiing ervan volgen."
    en:
      - "Clause 4 shall outlast this Agreement by {{ten years}}."
      - "These duties bind the Institution throughout the Study and for {{seven (7) years}} after its completion."
  - meets: [1]
    fr:
      - "Cet engagement n'est pas limité dans le temps."
      - "Je resterai tenu au secret après la cessation de mes fonctions, sans limite de durée."
      - "Les obligations du Destinataire survivront jusqu'au moment où toute l'Information Confidentielle devient publiquement connue sans action ou inaction de sa part."
      - "Elles subsistent après la fin du marché tant que les informations conservent leur caractère confidentiel."
    nl:
      - "Deze verbintenis kent geen einddatum."
      - "Ook na mijn vertrek blijf ik zonder tijdsbeperking tot zwijgen verplicht."
      - "De verplichtingen van de Ontvanger overleven tot het moment dat alle Vertrouwelijke Informatie buiten zijn toedoen publiek bekend wordt."
    en:
      - "The obligations of the Recipient shall survive until such time as all Confidential Information becomes publicly known through no action of the Recipient."
      - "I shall remain bound for ever, even after my appointment ends."
  - fails: [1]
    fr:
      - "Ces obligations prennent fin en même temps que la mission."
      - "Dès l'arrêt des pourparlers, chacun retrouve sa liberté de parole et d'usage."
    nl:
      - "Deze verplichtingen houden op zodra de opdracht afloopt."
      - "Na het staken van de gesprekken is niemand nog tot geheimhouding gehouden."
    en:
      - "Once the evaluation is over, neither party is bound to secrecy any longer."
  - mentions: true
    fr:
      - "Le présent Accord prend effet au jour de sa signature par les deux Parties."
      - "Il est renouvelable par tacite reconduction."
      - "Il pourra être résilié de plein droit par l'une des Parties, à tout moment et sans formalité, avec un préavis de soixante jours."
      - "Seules les informations communiquées dans les six mois suivant la Date d'effet sont concernées."
      - "Si un contrat de collaboration est conclu, sa clause de confidentialité se substituera aux présentes."
      - "Durée de l'engagement : [nombre] ans"
    nl:
      - "Deze Overeenkomst gaat in op de datum waarop beide Partijen hebben getekend."
      - "Zij wordt telkens stilzwijgend verlengd."
      - "Alleen informatie die binnen zes maanden na de Ingangsdatum wordt gedeeld, valt eronder."
      - "Komt er een samenwerkingscontract, dan treedt het geheimhoudingsbeding daarvan in de plaats."
      - "Duur van de verbintenis: [aantal] jaar"
    en:
      - "This Agreement covers disclosures made in the twelve months following the Effective Date."
      - "The term may be extended by written agreement."
      - "A definitive agreement, if signed, will supersede these confidentiality terms."
  - unrelated: true
    fr:
      - "Pendant dix-huit mois à compter de la présente lettre, vous n'engagerez aucun de nos cadres."
      - "L'Université pourra différer la publication de six mois au plus afin de déposer un brevet."
      - "Les divulgations orales sont confirmées par écrit dans un délai de trente jours."
      - "À l'expiration de l'Accord, le Matériel est détruit sous un mois."
      - "Les données des signataires sont conservées cinq ans après la fin de la relation."
      - "Le stage se déroule du 1er février au 31 mai, soit quatre mois."
      - "Les Informations restent la propriété de l'Émetteur après la résiliation."
    nl:
      - "Gedurende achttien maanden na deze brief neemt u geen van onze kaderleden in dienst."
      - "De Universiteit kan een publicatie hoogstens zes maanden uitstellen om octrooi aan te vragen."
      - "Mondelinge informatie wordt binnen dertig dagen schriftelijk bevestigd."
      - "Na het einde van de Overeenkomst wordt het Materiaal binnen een maand vernietigd."
      - "De gegevens van de ondertekenaars worden tot vijf jaar na de relatie bijgehouden."
      - "De stage duurt vier maanden."
    en:
      - "Publication may be delayed for up to six months so that a patent can be filed."
      - "For eighteen months you will not acquire any shares in the Company."
      - "Within thirty days after termination the Material shall be destroyed."
      - "The business plan covers the next five years."
  - meets: [1]
    fr:
      - "L'obligation de confidentialité restera en vigueur {{5 ans}} après la fin du contrat."
    en:
      - "The Recipient's obligations survive termination for {{three (3) years}}."
  - fails: [1]
    fr:
      - "Les obligations de cette section expirent {{deux (2) ans}} après la date de divulgation."
    en:
      - "Secrecy must be kept during the internship and for {{one (1) year}} after it."
  - meets: [1]
    en:
      - "These obligations have no expiry date."
