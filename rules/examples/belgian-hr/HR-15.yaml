# Model-written and model-labelled.
rule: HR-15
headings:
  - "Plan pour l'emploi des travailleurs âgés"
  - "Travailleurs de 45 ans et plus"
  - "Fin de carrière"
  - "Gestion des âges"
  - "CCT n° 104"
  - "Maintien à l'emploi"
  - "Werkgelegenheidsplan oudere werknemers"
  - "45-plussers"
  - "Leeftijdsbewust personeelsbeleid"
  - "Eindeloopbaan"
  - "Cao nr. 104"
  - "Werkbaar werk"
  - "Older workers"
  - "Employment plan 45+"
  - "Late-career measures"
  - "Age management"
  - "Plan 45+"
  - "Domaines d'action"
  - "Politique de fin de carrière"
  - "Plan pour l'emploi"
  - "Werkgelegenheidsplan"
  - "Actiegebieden"
  - "Langer werken"
  - "Employment plan for older workers"
groups:
  - meets: [1]
    fr:
      - "L'employeur établit chaque année un plan pour l'emploi afin de maintenir ou d'augmenter le nombre de travailleurs de 45 ans et plus."
      - "Conformément à la CCT n° 104, un plan pluriannuel en faveur des travailleurs âgés est en vigueur dans l'entreprise."
      - "Le présent plan pour l'emploi des 45 ans et plus couvre les années 2025 à 2028."
      - "Lumevia actualise annuellement son plan d'action pour les collaborateurs ayant atteint quarante-cinq ans."
      - "Tous les ans, le projet de plan pour l'emploi des seniors est soumis au conseil d'entreprise, puis adopté."
      - "Si tu as 45 ans ou plus, notre plan triennal de maintien à l'emploi te concerne."
      - "- l'adoption d'un plan annuel pour l'emploi des travailleurs âgés ;"
    nl:
      - "De onderneming stelt jaarlijks een werkgelegenheidsplan op om het aantal werknemers van 45 jaar en ouder te behouden of te verhogen."
      - "In uitvoering van cao nr. 104 geldt een meerjarenplan voor oudere werknemers."
      - "Dit werkgelegenheidsplan voor 45-plussers loopt van 2025 tot en met 2027."
      - "Elk jaar werken we ons actieplan bij om collega's vanaf vijfenveertig aan het werk te houden."
      - "Het tewerkstellingsplan voor oudere medewerkers wordt ieder jaar na advies van de ondernemingsraad vastgesteld."
      - "Dendrion beschikt over een vierjarig plan met maatregelen voor personeel vanaf 45 jaar."
    en:
      - "Halvex draws up an annual employment plan for staff aged 45 and over."
      - "A three-year plan to retain and recruit older workers is in place under CBA no. 104."
      - "Our 45+ employment plan is renewed every year."
  - fails: [1]
    fr:
      - "La société n'établit pas de plan pour l'emploi des travailleurs âgés."
      - "Le plan pour l'emploi ne vise que les travailleurs de 58 ans et plus."
      - "Le plan destiné aux 45 ans et plus est suspendu pour une durée indéterminée."
      - "Adopté une fois pour toutes en 2014, le plan seniors a expiré et ne sera pas renouvelé."
    nl:
      - "Een werkgelegenheidsplan voor oudere werknemers wordt niet opgemaakt."
      - "Het plan geldt uitsluitend voor wie 55 jaar of ouder is."
      - "Hoewel we 90 mensen tewerkstellen, zien we af van een 45-plusplan."
      - "Het vorige plan voor ouderen is verlopen en krijgt geen opvolger."
    en:
      - "The Company has decided not to adopt a plan for older employees."
      - "The employment plan covers only those over 60."
  - mentions: true
    fr:
      - "Nous valorisons l'expérience de nos collaborateurs plus âgés."
      - "Les travailleurs en fin de carrière peuvent devenir tuteurs."
      - "Un passage en horaire de jour peut être demandé à partir de 55 ans."
      - "L'entreprise compte 34 travailleurs de plus de 45 ans."
    nl:
      - "Oudere medewerkers kunnen om een aangepaste werkpost vragen."
      - "Vanaf 45 jaar bieden we een loopbaangesprek aan."
      - "De directie onderzoekt of maatregelen voor 45-plussers wenselijk zijn."
      - "Een landingsbaan vraag je aan bij HR."
    en:
      - "We value an age-diverse workforce."
      - "Experienced staff are encouraged to mentor juniors."
  - unrelated: true
    fr:
      - "Le plan annuel d'action pour la prévention est soumis au comité."
      - "Les travailleurs de moins de 18 ans ne prestent pas la nuit."
      - "Le plan de pension est géré par un assureur."
      - "La pause dure 45 minutes."
    nl:
      - "Het globaal preventieplan wordt voor vijf jaar opgesteld."
      - "Oudere laptops worden na vier jaar vervangen."
      - "Ouders kunnen ouderschapsverlof aanvragen."
      - "Het bedrijfsvervoerplan wordt om de drie jaar herzien."
    en:
      - "The business continuity plan is updated yearly."
      - "Files older than 45 days are archived."
  - meets: [1]
    fr:
      - "Dès lors qu'elle occupe plus de vingt travailleurs, l'entreprise rédige, en exécution de la convention collective de travail n° 104 du 27 juin 2012, un plan qui reprend les mesures propres à maintenir ou à accroître l'emploi des personnes de 45 ans et plus, plan qui est soumis pour avis aux représentants du personnel dans les trois mois de la clôture de l'exercice et renouvelé d'année en année."
      - "Ce plan 45+ est conclu pour une durée de quatre ans."
      - "Il est réexaminé et reconduit chaque année pour tous ceux qui ont au moins 45 ans."
      - "• plan pour l'emploi des travailleurs âgés : mis à jour annuellement"
      - "Plan pour l'emploi CCT 104 | période du 1er janvier 2025 au 31 décembre 2027"
      - "Fonderies Collard SA a opté pour un plan à mesures pluriannuelles destiné à son personnel de plus de 45 ans."
      - "Chaque printemps, la direction arrête par écrit les actions qu'elle mènera pour garder au travail ses collaborateurs de 45 ans ou davantage."
      - "Tu as passé le cap des 45 ans ? On a un plan pour la suite de ta carrière, revu tous les ans."
      - "Le plan annuel en faveur des aînés porte sur le recrutement, le développement des compétences, l'adaptation du temps de travail et la santé."
      - "L'employeur s'engage à se doter, pour chaque exercice, du plan visé par la CCT 104."
      - "Les mesures ci-dessous constituent le plan pour l'emploi des travailleurs âgés de l'ASBL pour l'année 2026."
      - "À son échéance, un nouveau plan de maintien en activité des seniors lui succède."
      - "Un programme triennal de gestion des âges, ouvert dès 45 ans, a été approuvé par le conseil d'entreprise."
    nl:
      - "Aangezien zij meer dan twintig werknemers telt, maakt de onderneming ter uitvoering van collectieve arbeidsovereenkomst nr. 104 van 27 juni 2012 een plan op met de bedrijfsspecifieke maatregelen om de tewerkstelling van personen van 45 jaar en ouder op peil te houden of te vergroten, dat binnen drie maanden na het afsluiten van het boekjaar voor advies wordt voorgelegd en van jaar tot jaar wordt hernieuwd."
      - "Dit 45-plusplan heeft een looptijd van vier jaar."
      - "Het wordt jaarlijks herbekeken en verlengd voor iedereen die minstens 45 is."
      - "• werkgelegenheidsplan oudere werknemers: jaarlijkse update"
      - "Plan cao 104 | geldig van 1 januari 2025 tot 31 december 2028"
      - "Textiel Vandamme NV kiest voor een plan met meerjarige maatregelen ten gunste van haar 45-plussers."
      - "Ieder voorjaar legt de directie schriftelijk vast wat ze zal doen om mensen boven de 45 langer aan boord te houden."
      - "Ben je 45 of ouder, dan val je onder ons jaarplan voor werkbaar werk."
      - "Het jaarlijkse plan voor ervaren werknemers bevat acties rond aanwerving, competenties, interne mutatie en aangepaste arbeidstijd."
      - "Onderstaande maatregelen vormen samen het werkgelegenheidsplan voor oudere werknemers voor 2026."
      - "Na afloop ervan stelt de werkgever een nieuw plan voor de 45-plussers op."
    en:
      - "As it employs more than twenty people, the Company prepares each year, and submits to the works council, a plan of measures to maintain or increase the number of employees aged 45 or above."
      - "- CBA 104 plan: adopted for 2025-2028"
      - "This multi-year plan covers everyone from their 45th birthday."
      - "Every spring we refresh our action plan for keeping over-45s in work."
  - fails: [1]
    fr:
      - "La direction estime qu'un plan spécifique aux plus de 45 ans serait superflu et n'en rédige pas."
      - "Il ne s'adresse qu'aux personnes à moins de trois ans de la pension."
      - "Faute de budget, l'élaboration du plan CCT 104 est reportée sine die."
      - "Ce plan seniors est un exercice unique qui ne sera ni actualisé ni reconduit."
    nl:
      - "Cao 104 wordt in onze onderneming met zeventig medewerkers niet toegepast."
      - "Het ouderenplan staat pas open vanaf de zestigste verjaardag."
      - "De opmaak van een plan voor 45-plussers is voor onbepaalde tijd uitgesteld."
    en:
      - "The 45+ plan lapsed in 2019 and will not be replaced."
  - mentions: true
    fr:
      - "Un jour de congé supplémentaire est accordé à 50 ans, un deuxième à 55 ans."
      - "Les postes pénibles sont, si possible, évités aux ouvriers les plus âgés."
      - "La pyramide des âges montre qu'un tiers de l'effectif partira d'ici dix ans."
      - "Un bilan de compétences est proposé aux collaborateurs de 45 ans qui le souhaitent."
      - "Une séance de préparation à la retraite est organisée sur demande."
      - "La CCT n° 104 concerne les entreprises de plus de vingt travailleurs."
    nl:
      - "Wie 55 is, kan uit de nachtploeg stappen."
      - "Ervaren vakmensen geven als mentor hun kennis door aan jongeren."
      - "De gemiddelde leeftijd van ons personeel is 47 jaar."
      - "Voor 50-plussers is er om de twee jaar een gratis gezondheidscheck."
      - "Langer werken vraagt aandacht voor ergonomie en werkdruk."
      - "Bij aanwerving speelt leeftijd geen rol."
    en:
      - "Employees over 55 may ask to move to a four-day week."
      - "Retirement seminars are offered to those nearing pension age."
  - unrelated: true
    fr:
      - "Le plan de formation annuel est présenté au conseil d'entreprise avant le 15 mars."
      - "Le travailleur licencié d'au moins 45 ans reçoit une offre de reclassement professionnel."
      - "Le plan cafétéria est conclu pour trois ans."
      - "Le crédit-temps pour soins à un enfant est régi par la CCT n° 103."
      - "Les factures sont payées à 45 jours."
      - "Un plan d'embauche de jeunes diplômés est lancé chaque été."
    nl:
      - "Het jaaractieplan welzijn wordt vóór 1 november aan het comité bezorgd."
      - "Het bonusplan volgens cao nr. 90 wordt elk jaar vernieuwd."
      - "Een speedpedelec haalt 45 km per uur."
      - "Kinderen ouder dan 25 jaar vallen niet meer onder de polis."
      - "De ondernemingsraad krijgt jaarlijks cijfers over de evolutie van de werkgelegenheid."
    en:
      - "Our three-year sustainability plan is reviewed by the board."
      - "Older versions of this handbook should be destroyed."
