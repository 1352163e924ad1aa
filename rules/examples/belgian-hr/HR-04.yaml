# Model-written and model-labelled.
rule: HR-04
headings:
  - "Finalités du contrôle"
  - "Contrôle des communications électroniques"
  - "Surveillance de l'usage d'internet"
  - "Objectifs poursuivis"
  - "Principe de finalité"
  - "Contrôle par l'employeur"
  - "Doeleinden van de controle"
  - "Toezicht op e-mail en internet"
  - "Finaliteitsbeginsel"
  - "Controle van onlinecommunicatiegegevens"
  - "Waarom controleren we?"
  - "Controle"
  - "Monitoring"
  - "Purposes of monitoring"
  - "Why we monitor"
  - "E-mail and internet checks"
groups:
  - meets: [1]
    fr:
      - "Le contrôle des données de communication électroniques en réseau n'est autorisé que pour prévenir les faits illicites, protéger les intérêts confidentiels, garantir la sécurité des systèmes et vérifier le respect de la présente charte."
      - "1° la prévention de faits illicites ou diffamatoires, de faits contraires aux bonnes mœurs ou susceptibles de porter atteinte à la dignité d'autrui ;"
      - "2° la protection des intérêts économiques, commerciaux et financiers de l'entreprise auxquels est attaché un caractère de confidentialité ;"
      - "- la sécurité et le bon fonctionnement technique des systèmes informatiques en réseau, y compris le contrôle des coûts y afférents ;"
      - "- le respect de bonne foi des principes et règles d'utilisation des technologies en réseau fixés dans l'entreprise."
      - "Nous n'examinons le trafic web et la messagerie que pour détecter les virus, les intrusions et les fuites de secrets d'affaires."
    nl:
      - "De werkgever houdt enkel toezicht op e-mail en surfgedrag om onwettige feiten tegen te gaan, bedrijfsgeheimen te beschermen, de systemen te beveiligen en deze policy te doen naleven."
      - "a) het voorkomen van ongeoorloofde of lasterlijke feiten, of feiten die strijdig zijn met de goede zeden of de waardigheid van een ander kunnen schaden;"
      - "b) de bescherming van de economische, handels- en financiële belangen van de onderneming die vertrouwelijk zijn;"
      - "- de veiligheid en de goede technische werking van de IT-netwerksystemen, met inbegrip van de controle op de kosten;"
      - "- het te goeder trouw naleven van de in de onderneming geldende regels voor het gebruik van onlinetechnologieën."
      - "We kijken logbestanden alleen na om malware en hacking op te sporen."
    en:
      - "Halvex monitors online communications solely to prevent illegal or defamatory conduct, safeguard confidential business information, keep its systems secure and check compliance with this policy."
      - "(iii) ensuring the security and proper technical operation of the IT network;"
      - "Web traffic is inspected only to detect unlawful activity and breaches of the acceptable use rules."
  - fails: [1]
    fr:
      - "L'employeur peut contrôler les courriels et la navigation pour toute raison qu'il juge utile."
      - "L'historique internet sert à mesurer la productivité de chacun en vue de son évaluation."
      - "La messagerie est surveillée afin de repérer les activités syndicales ou les recherches d'emploi."
      - "Cette liste de finalités n'est pas limitative et la direction peut procéder à des contrôles à toute autre fin."
      - "- l'appréciation du rendement et de la motivation des collaborateurs à partir de leurs e-mails ;"
    nl:
      - "Dendrion mag het mail- en internetverkeer om eender welke reden en zonder verantwoording nagaan."
      - "Surfgegevens worden gebruikt om de prestaties van medewerkers te rangschikken en bonussen te bepalen."
      - "We volgen je e-mails op om te weten of je elders solliciteert."
      - "De controle kan ook dienen voor elk ander doel dat de directie nuttig acht."
    en:
      - "We may monitor your e-mail and browsing for any purpose, at our sole discretion."
      - "Internet logs are analysed to score individual productivity."
      - "Messages are screened to gauge employees' loyalty and opinions of management."
  - mentions: true
    fr:
      - "Le contrôle poursuit une ou plusieurs des finalités suivantes :"
      - "L'usage d'internet et de la messagerie peut faire l'objet de contrôles."
      - "Les journaux de connexion sont conservés six mois."
      - "Les vérifications du trafic sont confiées à l'administrateur système."
    nl:
      - "Controle op de onlinecommunicatie is mogelijk met het oog op:"
      - "De bezochte websites en het aantal verzonden berichten worden gelogd."
      - "Alleen de IT-verantwoordelijke heeft toegang tot de controlesoftware."
      - "Het toezicht op het internetgebruik wordt regelmatig geëvalueerd."
    en:
      - "Use of the Company's e-mail system may be monitored."
      - "Monitoring reports are held by the security officer."
  - unrelated: true
    fr:
      - "Le contrôle des présences s'effectue par badge."
      - "Les données de paie sont traitées aux seules fins de l'administration du personnel."
      - "Chaque courriel sortant porte la signature type de la société."
      - "Les contrôles à la sortie visent uniquement à prévenir les vols de marchandises."
    nl:
      - "De controlearts gaat na of de werknemer werkelijk arbeidsongeschikt is."
      - "De kwaliteitscontrole dient om fouten in de productie te voorkomen."
      - "Vertrouwelijke documenten berg je op in een gesloten kast."
      - "Controleer het adres van de ontvanger voordat je een mail verstuurt."
    en:
      - "The finance team monitors spending against budget."
      - "Strong passwords help keep the network secure."
      - "Report phishing e-mails to the service desk."
