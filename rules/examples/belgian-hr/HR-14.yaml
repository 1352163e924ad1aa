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
