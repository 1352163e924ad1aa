/** The words in which firms write their rule books, in English, French and Dutch. Each is a pattern on plain letters. */

export const HEADERS = {
  id: 'id|ref|reference|referentie|n|no|nr|num|numero|nummer|number|code|identifiant|(?:rule|regle|regel) (?:id|n|no|nr)',
  title: 'title|titre|titel|subject|sujet|onderwerp|topic|theme|thema|intitule|name|nom|naam',
  requirement: 'requirements?|exigences?|vereisten?|eis|eisen|position|standpunt|standard',
  severity:
    'severity|gravite|severite|ernst|risk|risque|risico|priority|priorite|prioriteit|importance|criticite|niveau de risque|risk level|risiconiveau',
  required: 'required|mandatory|obligatoire|requise?|verplicht|vereist',
  wording:
    '(?:preferred |standard |model )?wording|(?:preferred|standard|model) clause|(?:formulation|redaction|libelle)(?: preferee?| souhaitee?| type| proposee?)?|clause (?:type|preferee|modele)|(?:voorkeurs?|model|standaard) ?(?:tekst|clausule|formulering|bepaling)|formulering',
  fallback:
    'fall ?back(?: wording| position| clause)?|(?:(?:position|formulation|clause|redaction) de )?repli|terugval ?(?:tekst|positie|clausule|formulering|optie)?',
  side: '(?:our )?side|(?:notre )?(?:cote|role|partie)|(?:onze )?(?:kant|rol|zijde|partij)',
  elements: 'elements?|elementen|check ?list|points de controle|controlepunten',
  presumed: 'presumed|presumes?|points presumes|verondersteld(?:e punten)?',
  meets: 'meets|(?:compliant|good|acceptable) examples?|exemples? conformes?|(?:goede|conforme) voorbeelden',
  fails:
    'fails|(?:non compliant|bad|unacceptable) examples?|exemples? (?:non conformes?|contraires?)|(?:foute|slechte|niet conforme) voorbeelden',
  unrelated: 'unrelated|look ?alikes?|hors sujet|exemples? hors sujet|ander onderwerp',
  source: 'source|bron|legal basis|base legale|rechtsgrond|wettelijke basis',
  keywords: 'keywords|mots cles|trefwoorden',
  atMost: 'at ?most|max|maximum|au plus|hoogstens',
  atLeast: 'at ?least|min|minimum|au moins|minstens',
  unit: 'unit|unite|eenheid',
  from: 'from|a partir du|vanaf',
  until: 'until|jusqu au|tot',
  recheck: 'recheck',
  checked: 'checked',
  subjects: 'subjects',
  committee: 'committee|commission paritaire|paritair comite',
  workers: 'workers|travailleurs|werknemers',
  outdated: 'outdated',
  /** Ambiguous headers, which mean the requirement in some sheets and the rule's title or id in others. */
  rule: 'rule|regle|regel|description|omschrijving|beschrijving|clause|clausule',
};

/** What a line above the header may set. */
export const PREAMBLE = {
  title: 'title|titre|titel',
  kind: 'kind|type|soort',
  law: 'law|droit|recht',
  axis: 'axis',
  starter: 'starter',
};

export const LANGUAGES = {
  fr: 'fr|francais|french|frans',
  nl: 'nl|nederlands|dutch|neerlandais',
  en: 'en|english|anglais|engels',
};

export const VALUES = {
  severity: {
    high: 'high|critical|elevee?|haute?|forte?|critique|majeure?|hoog|hoge|kritiek',
    medium: 'medium|moderate|moyen(?:ne)?|moderee?|gemiddeld|middel(?:matig)?|midden|matig',
    low: 'low|minor|faible|bas(?:se)?|mineure?|laag|lage|gering',
  },
  flag: { true: 'true|yes|y|x|1|oui|o|vrai|ja|j|waar', false: 'false|no|n|0|non|faux|neen?|onwaar' },
  side: {
    customer: 'customer|client|buyer|acheteur|klant|koper|afnemer',
    supplier: 'supplier|vendor|seller|provider|fournisseur|prestataire|vendeur|leverancier|verkoper|dienstverlener',
    discloser: 'discloser|disclosing party|partie divulgatrice|divulgateur|verstrekker|verstrekkende partij',
    recipient: 'recipient|receiving party|partie destinataire|destinataire|ontvanger|ontvangende partij',
    controller: 'controller|responsable d[ue] traitement|verwerkingsverantwoordelijke',
    processor: 'processor|sous traitant|verwerker',
  },
  unit: {
    hours: 'hours?|heures?|uur|uren',
    days: 'days?|jours?|dag(?:en)?',
    working_days: 'working days?|jours? ouvrables?|werkdag(?:en)?',
    weeks: 'weeks?|semaines?|weken',
    months: 'months?|mois|maand(?:en)?',
    years: 'years?|ans?|annees?|jaar|jaren',
    euros: 'euros?|eur|€',
    percent: 'percent|pour ?cent|procent|%',
  },
  kind: { commercial: 'commercial|commercieel', nda: 'nda', dpa: 'dpa', hr_policy: 'hr policy' },
  law: {
    BE: 'be|belgi\\w+|belge',
    FR: 'fr|france|french|francais|frans',
    NL: 'nl|netherlands|dutch|nederlands?|neerlandais',
    LU: 'lu|luxemb\\w+',
  },
};

/** The key whose pattern matches the text, ignoring case, accents and punctuation. */
export function meaningOf<Meaning extends string>(text: string, words: Record<Meaning, string>): Meaning | undefined {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d€%]+/g, ' ')
    .trim();
  return (Object.keys(words) as Meaning[]).find((meaning) => new RegExp(`^(?:${words[meaning]})$`).test(plain));
}
