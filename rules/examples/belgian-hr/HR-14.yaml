# Model-written and model-labelled.
rule: HR-14
headings:
  - "Durée du travail"
  - "Durée hebdomadaire"
  - "Horaires de travail"
  - "Temps de travail"
  - "Régime à temps plein"
  - "Repos compensatoire"
  - "Arbeidsduur"
  - "Wekelijkse arbeidsduur"
  - "Uurroosters"
  - "Werktijden"
  - "Voltijdse regeling"
  - "Arbeidsduurvermindering"
  - "Working time"
  - "Hours of work"
  - "Working week"
  - "Full-time schedule"
  - "Prestations"
  - "Horaire flottant"
  - "Régime de travail"
  - "Arbeidstijd"
  - "Glijdende werktijden"
  - "Werkrooster"
  - "Arbeidsregime"
  - "Working hours"
groups:
  - meets: [1]
    fr:
      - "La durée hebdomadaire du travail est fixée à {{38 heures}}."
      - "Le personnel preste 40 heures par semaine, ramenées à une moyenne annuelle de {{38 heures}} par l'octroi de douze jours de repos compensatoire."
      - "Un temps plein correspond chez nous à {{37 h 30}} par semaine, réparties sur cinq jours."
      - "L'horaire flottant respecte une moyenne de {{trente-huit heures}} hebdomadaires sur le trimestre."
      - "Total hebdomadaire | {{36 heures}}"
      - "Tu travailles 7 h 36 par jour, soit {{38 h}} par semaine."
    nl:
      - "De wekelijkse arbeidsduur bedraagt {{38 uur}}."
      - "Er wordt 39 uur per week gewerkt, wat dankzij zes inhaalrustdagen neerkomt op gemiddeld {{38 uren}} op jaarbasis."
      - "Een voltijdse werkweek telt bij Dendrion {{37,5 uur}}."
      - "De gemiddelde arbeidstijd van {{achtendertig uur}} per week wordt per kwartaal nageleefd."
      - "Je werkt van maandag tot vrijdag, samen {{36 uur}}."
      - "Voltijders presteren effectief {{38u}} per week, met hoogstens 9 uur per dag."
    en:
      - "The normal working week is {{38 hours}}."
      - "Staff work 40 hours a week and receive 12 compensatory rest days, giving an average of {{38 hours}}."
      - "Full-time means {{thirty-seven hours}} per week over five days."
  - fails: [1]
    fr:
      - "La semaine de travail compte {{40 heures}}, sans repos compensatoire."
      - "La durée moyenne du travail est de {{39 heures}} par semaine sur l'année."
      - "Les employés à temps plein prestent 9 heures par jour, soit {{45 heures}} hebdomadaires."
      - "Votre horaire normal est de {{quarante-deux heures}} par semaine."
      - "Total hebdomadaire, sans récupération | {{41 h}}"
    nl:
      - "De normale arbeidsduur is {{40 uur}} per week, zonder adv-dagen."
      - "Op jaarbasis wordt gemiddeld {{39 uren}} per week gepresteerd."
      - "Een voltijdse baan omvat vijf dagen van 8,5 uur, dus {{42,5 uur}} per week."
      - "We verwachten dat je wekelijks {{vierenveertig uur}} werkt."
    en:
      - "Standard hours are {{40 hours}} a week, with no time off in lieu."
      - "Employees work an average of {{43 hours}} weekly."
      - "Your basic week is {{forty-five hours}}, Monday to Friday."
  - mentions: true
    fr:
      - "Les horaires applicables figurent à l'annexe 1."
      - "Les heures supplémentaires requièrent l'accord préalable du responsable."
      - "La journée commence entre 7 h 30 et 9 h 30."
      - "La pause de midi n'est pas comptée comme temps de travail."
      - "Un temps partiel comporte au moins 13 heures par semaine."
    nl:
      - "De arbeidstijd wordt met de prikklok geregistreerd."
      - "Variabele uurroosters worden zeven werkdagen vooraf bekendgemaakt."
      - "De dagelijkse arbeidsduur mag niet meer dan 9 uur bedragen."
      - "Inhaalrust neem je op in overleg met je chef."
    en:
      - "Core hours run from 10:00 to 15:00."
      - "Weekly schedules are set by the team leader."
  - unrelated: true
    fr:
      - "Tout accident est déclaré dans les 48 heures."
      - "Le magasin est ouvert au public 60 heures par semaine."
      - "Le cours de secourisme dure 24 heures."
      - "La réunion hebdomadaire se tient le lundi."
    nl:
      - "De helpdesk is 50 uur per week bemand."
      - "Een datalek wordt binnen 72 uur gemeld."
      - "De compressor krijgt om de 40 uur een smeerbeurt."
      - "De koelkast wordt elke week leeggemaakt."
    en:
      - "Tickets are resolved within 36 hours."
      - "Backups run once a week."
  - meets: [1]
    fr:
      - "La durée effective des prestations est de 39 heures par semaine, mais elle est ramenée à {{38 heures}} en moyenne sur une période de référence allant du 1er janvier au 31 décembre grâce à l'attribution de six jours de réduction du temps de travail, rémunérés et fixés de commun accord, dont le nombre est adapté en cas d'entrée ou de sortie en cours d'année."
      - "Elle est de {{38 heures}} en moyenne sur base annuelle."
      - "Régime : {{38 h}}/semaine"
      - "Les ouvriers sont occupés à raison de {{38 heures}} par semaine, du lundi au vendredi."
      - "Du lundi au jeudi de 8 h à 16 h 30 et le vendredi de 8 h à 14 h 30, soit {{38h00}} au total."
      - "Les prestations complètes d'un agent s'élèvent à {{36 heures}} par semaine."
      - "Chez nous, on est aux {{35 heures}}, à répartir comme tu veux sur la semaine."
      - "En haute saison, l'horaire peut monter à 45 heures, pourvu que la moyenne de {{38 heures}} soit respectée sur l'année."
      - "Le travailleur qui opte pour la semaine de quatre jours accomplit ses {{38 heures}} en journées de 9 h 30."
      - "La durée conventionnelle applicable chez Papeteries Renard SA ne dépasse pas {{37 heures}} hebdomadaires."
      - "Ces douze jours de RTT portent la moyenne à {{trente-huit (38) heures}}."
    nl:
      - "De effectieve arbeidsduur bedraagt 40 uur per week, maar wordt over een referteperiode die loopt van 1 januari tot 31 december teruggebracht tot gemiddeld {{38 uur}} door de toekenning van twaalf betaalde adv-dagen, die in onderling overleg worden vastgelegd en waarvan het aantal evenredig wordt verminderd voor wie in de loop van het jaar in of uit dienst gaat."
      - "Die bedraagt gemiddeld {{38 uur}} op jaarbasis."
      - "Voltijds regime: {{38u}}/week"
      - "In de onderneming geldt de {{38-urenweek}}."
      - "Maandag tot donderdag van 8.00 tot 16.30 uur en vrijdag tot 14.30 uur, in totaal {{38 uren}}."
      - "Een personeelslid met volledige prestaties werkt {{36 uur}} per week."
      - "In piekweken kan tot 45 uur worden gewerkt, zolang het gemiddelde van {{38 uur}} over het jaar wordt gehaald."
      - "Je kiest zelf wanneer je start, als je op het eind van de week maar aan je {{37 uur}} komt."
      - "Weektotaal | {{38:00 uur}}"
      - "De normale dagtaak is 7 uur 36 minuten, wat overeenkomt met {{38 uur}} per week."
    en:
      - "Although employees are scheduled for 39 hours, six additional rest days bring the weekly average over the calendar year down to {{38 hours}}."
      - "Full-time: {{37.5 hours}} per week"
      - "We work a {{38-hour}} week, Monday to Friday."
      - "Under flexitime you must average {{38 hours}} a week over each quarter."
  - fails: [1]
    fr:
      - "Le personnel est engagé sur la base de {{40 heures}} semaine, sans qu'aucun jour de récupération ne soit dû."
      - "Régime temps plein : {{39 h}} en moyenne annuelle"
      - "Compte tenu des six jours de repos, les 41 heures prestées reviennent à une moyenne de {{40 heures}}."
      - "On ne va pas se mentir, une semaine normale ici, c'est {{50 heures}}."
      - "Elle est portée à {{44 heures}} toute l'année, l'excédent étant réputé compris dans le salaire."
    nl:
      - "Er geldt een {{40-urenweek}} en inhaalrust wordt niet toegekend."
      - "Voltijds rooster: gemiddeld {{41u}} per week"
      - "Na verrekening van zes rustdagen komt het rooster van 40 uur uit op gemiddeld {{39 uur}}."
      - "Chauffeurs en magazijniers presteren het hele jaar door {{45 uren}} per week."
      - "Die wordt blijvend opgetrokken tot {{42 uur}}, zonder compensatie."
    en:
      - "Contracted time is {{40 hours}} per week averaged over the year."
      - "A {{42-hour}} week is the norm and no rest days accrue."
  - mentions: true
    fr:
      - "La durée du travail est le temps pendant lequel le personnel est à la disposition de l'employeur."
      - "Le travailleur doit se trouver à son poste à l'heure fixée pour le début des prestations."
      - "Équipe du matin : de 6 h à 14 h"
      - "Au-delà de 9 heures par jour ou de 40 heures par semaine, un sursalaire de 50 % est dû."
      - "Un mi-temps correspond à 19 heures par semaine."
      - "Le solde positif ne peut excéder 12 heures en fin de période."
    nl:
      - "Na zes uur werken volgt een pauze van dertig minuten."
      - "De werknemer kan per jaar tot 120 vrijwillige overuren presteren."
      - "Zaterdag en zondag zijn de gewone rustdagen."
      - "Wie vier vijfde werkt, presteert 30,4 uur per week."
      - "De adv-dagen moeten vóór het jaareinde zijn opgenomen."
    en:
      - "Overtime must be approved in advance and recovered within the quarter."
      - "Part-time schedules are listed in Annex 1."
  - unrelated: true
    fr:
      - "Le certificat parvient au service du personnel dans les 48 heures."
      - "Chaque employé dispose de 38 heures de formation par an."
      - "Le télétravail est limité à deux jours par semaine."
      - "La crèche d'entreprise accueille les enfants 55 heures par semaine."
      - "Le congé de maternité dure quinze semaines."
      - "Les vêtements de travail sont lavés chaque semaine."
    nl:
      - "Artikel 38 is niet van toepassing op jobstudenten."
      - "De VCA-opleiding neemt 40 uur in beslag."
      - "De opzeggingstermijn bedraagt dan dertien weken."
      - "Een poolwagen reserveer je minstens 24 uur vooraf."
      - "De productielijn draait gemiddeld 120 uur per week."
    en:
      - "Customer e-mails are answered within 48 hours."
      - "The gym is open 70 hours a week."
