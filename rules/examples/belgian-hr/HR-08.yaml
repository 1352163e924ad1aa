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
