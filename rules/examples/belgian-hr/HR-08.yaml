# Model-written and model-labelled.
rule: HR-08
headings:
  - "Motivation du licenciement"
  - "Communication des motifs"
  - "Demande des motifs concrets"
  - "Fin du contrat"
  - "CCT n° 109"
  - "Licenciement"
  - "Ontslagmotivering"
  - "Motivering van het ontslag"
  - "Mededeling van de redenen"
  - "Einde van de arbeidsovereenkomst"
  - "Cao nr. 109"
  - "Ontslagprocedure"
  - "Reasons for dismissal"
  - "Right to know the reasons"
  - "Termination"
  - "Dismissal procedure"
  - "Licenciement manifestement déraisonnable"
  - "Droit de connaître les motifs"
  - "Rupture du contrat"
  - "Kennelijk onredelijk ontslag"
  - "Recht om de ontslagredenen te kennen"
  - "Leaving the Company"
groups:
  - meets: [1]
    fr:
      - "L'employeur communique les motifs concrets par lettre recommandée dans les {{deux mois}} de la réception de la demande."
      - "Nous vous expliquons par écrit les raisons de votre licenciement dans les {{trente jours}} de votre courrier."
      - "Saisie dans les six mois de la notification du préavis, la société dispose de {{2 mois}} pour motiver sa décision."
    nl:
      - "De werkgever deelt de concrete ontslagredenen aangetekend mee binnen {{twee maanden}} na ontvangst van het verzoek."
      - "Je krijgt uiterlijk {{zes weken}} na je vraag een schriftelijke toelichting bij je ontslag."
      - "Op een verzoek om motivering dat binnen zes maanden na de opzegging toekomt, antwoordt Dendrion binnen {{één maand}}."
    en:
      - "The Company replies with the specific grounds for dismissal within {{two (2) months}} of the request."
      - "HR will send the reasons for termination no later than {{45 days}} after being asked."
  - meets: [2]
    fr:
      - "Le travailleur licencié a le droit de connaître les motifs concrets qui ont conduit à son licenciement."
      - "Dès six mois d'ancienneté, vous pouvez réclamer par recommandé les raisons de votre congé, dans les deux mois de la fin du contrat."
      - "La demande de motivation est adressée à l'employeur par pli recommandé."
    nl:
      - "De ontslagen werknemer heeft het recht de concrete redenen te kennen die tot zijn ontslag hebben geleid."
      - "Wie minstens zes maanden in dienst was, kan binnen twee maanden na het einde van de overeenkomst aangetekend om de ontslagmotieven verzoeken."
      - "Wil je weten waarom je bent ontslagen, stuur ons dan een aangetekend schrijven."
    en:
      - "If you are dismissed after six months with us, you may request the reasons by registered post."
  - meets: [1, 2]
    fr:
      - "Le salarié congédié peut solliciter les motifs par recommandé et les obtient sous {{deux mois}}."
    nl:
      - "Na een half jaar dienst mag je de reden van je ontslag opvragen, en wij antwoorden binnen {{2 maanden}}."
    en:
      - "Dismissed employees may ask for the grounds by registered letter and receive them within {{one month}}."
  - fails: [1]
    fr:
      - "L'employeur répond à la demande de motivation dans un délai de {{quatre mois}}."
      - "Les raisons du licenciement, demandées dans les deux mois, sont transmises dans les {{90 jours}}."
      - "La direction est libre de laisser sans réponse une demande de motifs."
    nl:
      - "De redenen van het ontslag worden binnen {{drie maanden}} na de aanvraag bezorgd."
      - "Dendrion heeft {{zes maanden}} de tijd om een vraag naar de ontslagmotieven te beantwoorden."
    en:
      - "We aim to give reasons for a dismissal within {{120 days}} of your letter."
  - fails: [2]
    fr:
      - "Seuls les travailleurs comptant trois ans d'ancienneté peuvent demander les motifs de leur licenciement."
      - "Le travailleur renonce à demander pourquoi il a été licencié."
    nl:
      - "Alleen kaderleden kunnen om een motivering van hun ontslag vragen."
      - "Pas na twee jaar dienst kan je de ontslagredenen opvragen."
    en:
      - "Employees with under 18 months' service may not ask why they were dismissed."
  - fails: [1, 2]
    fr:
      - "Aucun motif de licenciement ne peut être réclamé ni ne sera communiqué."
    nl:
      - "De werkgever hoeft een ontslag nooit te motiveren en verzoeken daartoe zijn onontvankelijk."
    en:
      - "The Company gives no reasons for dismissal and accepts no request for them."
  - mentions: true
    fr:
      - "Tout licenciement est précédé d'un entretien."
      - "La décision de licencier est prise par la direction sur avis des RH."
      - "Les motifs du licenciement sont consignés au dossier personnel."
      - "Un licenciement manifestement déraisonnable peut donner lieu à indemnisation."
    nl:
      - "Het ontslag wordt in een persoonlijk gesprek meegedeeld."
      - "De reden van werkloosheid wordt op het formulier C4 ingevuld."
      - "De leidinggevende documenteert de feiten die tot een ontslag kunnen leiden."
    en:
      - "Dismissal decisions are reviewed by HR."
      - "Managers must keep a note of their reasons for proposing a termination."
  - unrelated: true
    fr:
      - "Le refus d'un congé parental est motivé par écrit dans le mois."
      - "Les notes de frais sont introduites dans les deux mois."
      - "Le travailleur indique le motif de son retard."
      - "La demande de crédit-temps est envoyée par recommandé trois mois à l'avance."
    nl:
      - "De werkgever antwoordt binnen een maand op een verzoek tot inzage van persoonsgegevens."
      - "Afgewezen sollicitanten kunnen om feedback vragen."
      - "Na zes maanden dienst word je aangesloten bij de groepsverzekering."
      - "Aangetekende zendingen worden aan het onthaal afgetekend."
    en:
      - "Requests for flexible hours are answered within two months, with reasons."
      - "Unused vouchers expire after six months."
  - meets: [1]
    fr:
      - "L'employeur qui reçoit une telle demande y répond par envoi recommandé dans les {{deux mois}} à dater de sa réception."
      - "Il dispose alors de {{deux (2) mois}} pour faire connaître les éléments qui ont conduit à la rupture."
      - "Réponse motivée de l'employeur : sous {{2 mois}}."
      - "Ceux-ci lui sont notifiés au plus tard {{un mois}} après le troisième jour ouvrable suivant l'expédition de sa lettre."
      - "On t'écrit dans les {{quinze jours}} pour te dire précisément pourquoi on a mis fin à ton contrat."
      - "À moins qu'elle ne les ait déjà exposés spontanément par écrit, la Direction fournit les motifs du congé endéans les {{deux mois}}, sous peine d'une amende civile de deux semaines de rémunération."
    nl:
      - "De werkgever die zo'n verzoek ontvangt, antwoordt per aangetekende brief binnen {{twee maanden}}."
      - "Hij heeft daarna {{2 maanden}} de tijd om mee te delen wat tot de beëindiging heeft geleid."
      - "Antwoordtermijn ontslagmotivering: {{twee maanden}}"
      - "Die worden hem uiterlijk {{dertig dagen}} na zijn schrijven bezorgd."
      - "Tenzij hij ze al uit eigen beweging op papier heeft gezet, geeft de werkgever de motieven binnen de {{twee (2) maanden}}, op straffe van een burgerlijke boete van twee weken loon."
    en:
      - "The Employer must then respond by registered mail within {{two months}}, failing which a fine of two weeks' pay is due."
      - "You will have our written explanation of the dismissal within {{four weeks}} of asking."
  - meets: [2]
    fr:
      - "Conformément à la CCT n° 109, tout travailleur occupé depuis au moins six mois peut demander à être informé des raisons de son licenciement."
      - "Il adresse sa demande par lettre recommandée dans un délai de deux mois après que le contrat a pris fin."
      - "Lorsqu'un préavis est presté, cette demande de motifs peut être introduite dans les six mois de sa notification, sans dépasser deux mois après la fin des relations de travail."
      - "• le droit d'obtenir, sur demande, la motivation de son licenciement ;"
      - "Si on doit se séparer de toi, tu peux toujours nous demander pourquoi."
      - "L'employé à qui la Société a donné congé est en droit de l'interroger sur les causes de cette décision."
    nl:
      - "Op grond van cao nr. 109 kan iedere werknemer met zes maanden anciënniteit vragen waarom hij werd ontslagen."
      - "Hij richt zijn verzoek daartoe bij aangetekende brief aan de werkgever, binnen twee maanden nadat de arbeidsovereenkomst een einde nam."
      - "Bij ontslag met opzeggingstermijn kan de motivering worden gevraagd tot zes maanden na de betekening, zonder twee maanden na de uitdiensttreding te overschrijden."
      - "• het recht om de concrete ontslagredenen op te vragen;"
      - "Moeten we afscheid van je nemen, dan mag je altijd vragen naar het waarom."
      - "De bediende aan wie opzeg is gegeven, kan daarover schriftelijk uitleg verlangen."
    en:
      - "Under CBA no. 109, an employee with at least six months' seniority is entitled to know the concrete reasons that led to the dismissal."
      - "That request for reasons must be sent by registered letter within two months after the contract ends."
  - meets: [1, 2]
    fr:
      - "Le travailleur qui compte six mois d'occupation et qui souhaite connaître les motifs concrets ayant conduit à son licenciement en fait la demande par pli recommandé à la poste dans les deux mois de la cessation effective du contrat, à la suite de quoi Transports Hanquet SA les lui communique, dans la même forme et de manière suffisamment précise, dans les {{deux mois}} qui suivent la réception de ce pli."
      - "Sur demande recommandée de l'agent contractuel licencié, les raisons lui sont données dans les {{six semaines}}."
    nl:
      - "De werknemer die ten minste zes maanden tewerkgesteld was en die wenst te vernemen welke concrete redenen aan zijn ontslag ten grondslag liggen, kan dit binnen twee maanden na het einde van de overeenkomst per aangetekend schrijven vragen, waarna Drukkerij Sterckx NV hem die redenen op dezelfde wijze en binnen een termijn van {{twee maanden}} na ontvangst ter kennis brengt."
      - "Vraag je ons aangetekend waarom je moet vertrekken, dan weet je het binnen {{een maand}}."
    en:
      - "Anyone we let go after six months can ask why by registered post and will get an answer within {{2 months}}."
  - fails: [1]
    fr:
      - "Elle y donne suite dans les {{trois mois}}, en indiquant les raisons de la rupture."
      - "Communication des motifs du congé : endéans les {{six mois}} de la demande."
      - "La Société n'est tenue par aucun délai pour justifier un licenciement et répond si elle l'estime opportun."
    nl:
      - "Het gemotiveerde antwoord over het ontslag volgt ten laatste {{vier maanden}} later."
      - "Op een binnen twee maanden gestelde vraag naar de ontslaggrond reageert HR binnen {{honderd dagen}}."
      - "De directie beslist zelf of ze op zo'n motiveringsverzoek ingaat."
    en:
      - "Reasons requested within two months of leaving are supplied within {{three months}}."
  - fails: [2]
    fr:
      - "Cette faculté de demander les motifs n'est ouverte qu'après douze mois de service ininterrompu."
      - "Les ouvriers et les temps partiels ne peuvent exiger d'explication sur leur renvoi."
    nl:
      - "Dat recht op motivering geldt pas vanaf vijf jaar anciënniteit."
      - "Door dit reglement te tekenen doet de werknemer afstand van elke vraag naar de reden van zijn ontslag."
  - fails: [1, 2]
    fr:
      - "La décision de rompre est discrétionnaire : elle n'a pas à être expliquée, même à la demande de l'intéressé."
  - mentions: true
    fr:
      - "Est manifestement déraisonnable le licenciement sans lien avec l'aptitude, la conduite ou les nécessités de l'entreprise, que n'aurait jamais décidé un employeur normal et raisonnable."
      - "Le juge peut alors accorder de trois à dix-sept semaines de rémunération."
      - "Le motif grave est notifié par recommandé dans les trois jours ouvrables du congé."
      - "Avant de trancher, le directeur entend la personne dont le licenciement est envisagé."
    nl:
      - "Bij een kennelijk onredelijk ontslag kan de arbeidsrechtbank een schadevergoeding toekennen."
      - "De vakbondsafvaardiging wordt van elk voorgenomen ontslag op de hoogte gebracht."
      - "Een ontslag kan verband houden met de geschiktheid, het gedrag of de noodwendigheden van de onderneming."
    en:
      - "No one may be dismissed for reasons connected with pregnancy or union activity."
  - unrelated: true
    fr:
      - "Le travailleur démissionnaire n'a pas à donner les raisons de son départ."
      - "Pendant le préavis, vous pouvez vous absenter un jour par semaine pour chercher un emploi."
      - "L'offre d'outplacement est envoyée par recommandé dans les quatre semaines."
      - "Le report du congé thématique est motivé et ne dépasse pas six mois."
      - "Le matériel est restitué le dernier jour du contrat."
      - "La demande de mutation reçoit une réponse dans les deux mois."
    nl:
      - "De aangetekende brief heeft uitwerking de derde werkdag na de verzending."
      - "Een weigering van de vierdagenweek wordt binnen de maand schriftelijk gemotiveerd."
      - "Het vertrekvakantiegeld wordt binnen twee maanden na uitdiensttreding gestort."
      - "Wie zes maanden in dienst is, mag om een voorspelbaarder uurrooster verzoeken."
      - "Deel de reden van je afwezigheid zo snel mogelijk mee."
    en:
      - "Please tell us your reasons for resigning in the exit survey."
      - "Grievances receive a written reply within two months."
