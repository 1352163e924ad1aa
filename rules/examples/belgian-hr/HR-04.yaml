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
  - "Droit de contrôle"
  - "Contrôle et surveillance"
  - "CCT n° 81"
  - "Toezicht en controle"
  - "Controlerecht van de werkgever"
  - "Cao nr. 81"
  - "Logging"
  - "Logging and auditing"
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
  - meets: [1]
    fr:
      - "Conformément à la convention collective de travail n° 81 du 26 avril 2002, l'employeur ne procède à un contrôle que lorsqu'il poursuit l'un des objectifs suivants, à savoir empêcher des comportements illégaux ou contraires aux bonnes mœurs, préserver ses informations commerciales et financières confidentielles, assurer la sécurité et la bonne marche de son réseau et s'assurer que les consignes du présent document sont suivies de bonne foi."
      - "Ces vérifications n'ont d'autre but que de garantir l'intégrité du réseau et de déceler les usages contraires à la charte."
      - "Ils ne sont exploités qu'en cas d'incident de sécurité, de piratage ou de soupçon d'infraction pénale."
      - "• prévenir les actes illicites ou diffamatoires ;"
      - "• protéger les informations confidentielles de la société ;"
      - "• assurer la sécurité du réseau informatique ;"
      - "d) vérifier que les présentes règles d'utilisation sont respectées."
      - "Si l'équipe IT jette un œil aux logs, c'est uniquement pour bloquer une attaque, éviter une fuite de données ou vérifier que tu respectes cette charte."
      - "Le Collège fait analyser les traces de connexion des agents dans le seul but de maintenir le système d'information en état de marche et d'empêcher la consultation de sites illégaux."
      - "Brasseries Delcourt SA se réserve le droit de surveiller l'utilisation de l'e-mail et d'internet pour les quatre finalités admises par la CCT 81, à l'exclusion de toute autre."
      - "Sont visés à ce titre la prévention du piratage informatique, de la diffusion de fichiers à caractère raciste ou pédopornographique et de la divulgation de secrets d'affaires."
      - "L'Utilisateur est contrôlé en vue de la protection des installations contre les logiciels malveillants et du respect des interdictions énoncées au point 4."
    nl:
      - "Overeenkomstig cao nr. 81 van 26 april 2002 oefent de werkgever slechts controle uit op de elektronische onlinecommunicatiegegevens voor zover hij daarmee ongeoorloofde of lasterlijke feiten wil voorkomen, zijn vertrouwelijke economische en financiële belangen wil vrijwaren, de veiligheid en de goede werking van het netwerk wil verzekeren of wil nagaan of de afspraken uit deze gedragscode te goeder trouw worden nageleefd."
      - "Dat gebeurt enkel om de systemen draaiende te houden en misbruik ervan vast te stellen."
      - "Ze worden alleen geraadpleegd bij een beveiligingsincident of een vermoeden van strafbare feiten."
      - "• voorkomen van onwettig of lasterlijk gedrag;"
      - "• beschermen van vertrouwelijke bedrijfsinformatie;"
      - "• beveiliging van het netwerk en de servers;"
      - "4. nagaan of deze ICT-policy wordt gerespecteerd."
      - "We zijn geen Big Brother: IT monitort het verkeer puur om cyberaanvallen, datalekken en illegale downloads tegen te houden."
      - "Het bestuur kan het gebruik van de communicatiemiddelen door het personeelslid nagaan met het oog op de informatieveiligheid en de naleving van deze richtlijnen."
      - "Verhaeghe Logistics NV behoudt zich het recht voor het internet- en mailgebruik te controleren voor de vier doelstellingen van cao 81 en voor geen andere."
      - "Daaronder valt het verhinderen van computerkraak, van het verspreiden van kwetsende berichten en van het doorspelen van klantenbestanden aan concurrenten."
    en:
      - "In line with CBA no. 81, the Employer may review electronic communications data where this is needed to prevent unlawful or defamatory acts, to protect its confidential economic and financial interests, to maintain the security and proper functioning of its IT systems or to verify good-faith observance of these rules, and on no other ground."
      - "- protecting trade secrets and other confidential information;"
      - "These logs are consulted only to investigate security incidents or suspected breaches of this policy."
      - "We keep an eye on network traffic just to stop malware, data leaks and illegal downloads."
  - fails: [1]
    fr:
      - "Les outils étant sa propriété, la Société peut en vérifier l'usage quand bon lui semble et sans avoir à justifier d'un motif."
      - "Ces relevés peuvent également servir à apprécier l'assiduité et le rythme de travail de l'agent."
      - "Le statut Teams et le nombre de mails envoyés sont suivis pour établir un classement des équipes."
      - "• tout autre objectif déterminé par la direction."
      - "Les données de navigation pourront être réutilisées à des fins de profilage, de marketing interne ou de sélection en cas de restructuration."
    nl:
      - "Aangezien de middelen eigendom zijn van de firma, mag zij het gebruik ervan nakijken wanneer en waarom zij dat wil."
      - "Die gegevens tellen ook mee bij de jaarlijkse evaluatie van je inzet en rendement."
      - "Deze opsomming van controledoeleinden is louter exemplatief en kan vrij worden uitgebreid."
      - "• het meten van de productiviteit via mail- en chatstatistieken;"
    en:
      - "Such data may also be used for performance management or any other business reason."
      - "The Company need not have or state a reason for checking a user's mailbox or browsing history."
  - mentions: true
    fr:
      - "L'employeur dispose d'un droit de contrôle sur les outils mis à disposition, dans le respect de la CCT n° 81."
      - "Le pare-feu enregistre l'adresse des sites visités, l'heure et la durée de la connexion."
      - "Par données de communication électroniques en réseau, on entend celles qui sont transmises ou reçues par un travailleur dans le cadre de son travail."
      - "Ces contrôles sont réalisés par le service informatique à la demande écrite de la direction."
      - "Un rapport sur le trafic internet est établi chaque trimestre."
      - "Les objectifs de cette surveillance sont énumérés ci-dessous :"
    nl:
      - "De werkgever kan controle uitoefenen op het gebruik van internet en e-mail."
      - "De proxyserver houdt bij welke adressen worden opgevraagd en hoeveel data wordt verbruikt."
      - "Deze bijlage geeft uitvoering aan cao nr. 81 inzake de controle op elektronische onlinecommunicatie."
      - "De systeembeheerder is daarbij tot geheimhouding verplicht."
      - "Die logbestanden worden na een jaar gewist."
    en:
      - "All access to the network is logged."
      - "The Company may carry out checks for the following purposes:"
  - unrelated: true
    fr:
      - "La présente charte a pour objectif de définir les droits et devoirs des utilisateurs."
      - "Il est interdit d'utiliser la messagerie pour diffuser des propos illicites, diffamatoires ou contraires aux bonnes mœurs."
      - "L'Utilisateur contribue à la sécurité du réseau en installant les mises à jour proposées."
      - "Les caméras de l'entrepôt visent la protection des biens de l'entreprise."
      - "Internet est mis à disposition à des fins professionnelles."
      - "Vous vous engagez à ne divulguer aucune information commerciale ou financière confidentielle."
    nl:
      - "Het e-mailadres wordt uitsluitend voor professionele doeleinden ter beschikking gesteld."
      - "De gebruiker onthoudt zich van handelingen die de goede werking van het netwerk in gevaar brengen."
      - "- websites bezoeken die strijdig zijn met de goede zeden;"
      - "Het track-and-tracesysteem in de bestelwagens dient om de ritten te plannen."
      - "Iedereen wordt geacht deze policy te kennen en na te leven."
    en:
      - "You are responsible for protecting confidential information stored on your laptop."
      - "The purpose of this policy is to explain how to use e-mail and the internet responsibly."
