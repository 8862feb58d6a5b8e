/** English words that carry no topic: they neither name anything nor make a search the user's. */
const FUNCTION_WORDS = `a about above after again all also am an and any anyone anything are as at be because been before
  below between both but by can could did do does don each either else even every everyone everything few for from had
  has have he her here hers him his how however i if in into is it its just ll may me might more most much must my neither
  no none nor not nothing now of off on once one only onto or other otherwise our out over per please re s shall she
  should since so some someone something such t than that the their them then there these they this those though through
  to too under unless until up upon us ve very via was we well were what whatever when whenever where whether which while
  who whoever whom whose why will with within without would yes yet you your`;

/** Words that are capitalised for opening a sentence or naming a date. */
const OPENERS = `accept actually add additionally afterwards allow always analyse analyze answer apply approve archive ask assign
  attach based book bring build buy call cancel change check choose clean clear close collect comment commit compare
  compile complete confirm consider continue convert copy count create currently dear decline delete deploy describe
  download draft drop edit email ensure execute explain export fetch file fill finally find finish first fix follow
  forward generate get give go good great hello help hey hi ignore implement import important include inform install
  instead investigate invite keep last later let lets list load look mail make maybe meanwhile mention merge message move
  need never new next note notify ok okay open order organise organize pay perform pick ping plan post prepare print
  provide publish pull push put read refactor refund reject remember remind remove rename replace reply report reschedule
  reserve reset respond restart return review run save say schedule search second see select send set share show sorry
  sort start stop submit suggest summarise summarize sure take tell test text thank thanks think third today tomorrow
  tonight transfer translate try turn update upload urgent use verify visit wait want wire write yesterday
  monday tuesday wednesday thursday friday saturday sunday january february march april june july august september
  october november december jan feb mar apr jun jul aug sep sept oct nov dec id pm`;

let functionWords: Set<string> | undefined;
let openers: Set<string> | undefined;

export function isFunctionWord(word: string): boolean {
  functionWords ??= new Set(FUNCTION_WORDS.split(/\s+/));
  return functionWords.has(word);
}

export function isCommonWord(word: string): boolean {
  openers ??= new Set(OPENERS.split(/\s+/));
  const lower = word.toLowerCase().replace(/(?:n['’]t|['’](?:m|d|s|ll|re|ve|t))$/, '');
  return isFunctionWord(lower) || openers.has(lower) || lower === 'ca' || lower === 'wo';
}
