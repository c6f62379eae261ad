// All text enters the page as text nodes, so markup in it is never interpreted.
const ALTERNATIVES = 4;
const HUES = [215, 150, 30, 285, 345, 185, 60];
const STRATEGIES = {
  target: 'Test-on-Target: this model parses your words as they are.',
  source: 'Test-on-Source: this model translates your words, and parses the translation.',
  fused: 'Fused: this model weighs parses of your words and of their translations.',
};

const byId = id => document.getElementById(id);
const currentModel = () => models[byId('language').selectedIndex];
let models = [];
let latestCall = 0;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

async function call(path, body) {
  const token = byId('token').value.trim();
  const response = await fetch(path, {
    method: body ? 'POST' : 'GET',
    headers: {'Content-Type': 'application/json', ...(token && {Authorization: `Bearer ${token}`})},
    body: body && JSON.stringify(body),
  }).catch(() => { throw new Error('The server does not answer.'); });
  byId('unlock').hidden = response.status !== 401;
  if (response.status === 401) {
    byId('token').focus();
    throw new Error(token ? 'That token is wrong.' : '');
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

function percent(confidence) {
  return confidence < 0.005 ? '<1%' : `${Math.round(100 * confidence)}%`;
}

function share(confidence) {
  const bar = element('i', 'bar');
  bar.style.setProperty('--share', `${100 * confidence}%`);
  return element('span', 'share', bar, element('span', '', percent(confidence)));
}

function intentOf({intent}) {
  return intent ? [element('strong', '', intent.name), share(intent.confidence)] : ['None'];
}

const nameOf = ({entity, role, group}) => [entity, role, group].filter(Boolean).join(' · ');

/** Gives each concept of one answer its own colour. */
function painter() {
  const names = [];
  return (node, {entity}) => {
    if (!names.includes(entity)) names.push(entity);
    node.style.setProperty('--hue', HUES[names.indexOf(entity) % HUES.length]);
    return node;
  };
}

function mark(node, {text, entities}, model, paint) {
  const points = Array.from(text); // Offsets count code points.
  const slice = (start, end) => points.slice(start, end).join('');
  node.replaceChildren();
  let done = 0;
  for (const entity of entities) {
    if (entity.start < done) continue; // The entities of a button's payload share one span.
    const label = Object.assign(element('small', '', nameOf(entity)), {dir: 'auto'});
    node.append(slice(done, entity.start), paint(element('mark', '', slice(entity.start, entity.end), label), entity));
    done = entity.end;
  }
  node.append(slice(done));
  return Object.assign(node, {lang: model.language, dir: model.direction});
}

function conceptRow(entity, paint) {
  const value = element('td', '', element('bdi', '', entity.value));
  if (entity.source_value && entity.source_value !== entity.value) {
    value.append(element('div', 'quiet', element('bdi', '', entity.source_value)));
  }
  return element('tr', '',
      element('td', '', paint(element('span', 'name', nameOf(entity)), entity)),
      value,
      element('td', '', share(entity.confidence_entity)));
}

function show(parse, model) {
  const paint = painter();
  byId('intent').replaceChildren(...intentOf(parse));
  mark(byId('marked'), parse, model, paint);
  byId('concepts').tBodies[0].replaceChildren(...parse.entities.map(entity => conceptRow(entity, paint)));
  byId('concepts').hidden = parse.entities.length === 0;
  byId('no-concepts').hidden = parse.entities.length > 0;
  byId('translated').hidden = !parse.translation;
  Object.assign(byId('translation'), {textContent: parse.translation ?? '', lang: model.source_language ?? ''});
  byId('others').hidden = parse.alternatives.length === 0;
  byId('alternatives').replaceChildren(...parse.alternatives.map(other => element('li', '',
      element('div', 'row spread', ...intentOf(other)),
      mark(element('p', 'utterance'), other, model, paint))));
  byId('json').textContent = JSON.stringify(parse, null, 2);
  const count = parse.entities.length;
  return `Found ${parse.intent?.name ?? 'no intent'} and ${count} ${count === 1 ? 'concept' : 'concepts'}.`;
}

async function ask() {
  const thisCall = ++latestCall;
  const model = currentModel();
  const text = byId('text').value;
  let status = '';
  let error = '';
  if (text.trim()) {
    byId('status').textContent = 'Parsing…';
    try {
      const parse = await call('model/parse', {text, language: model.language, alternatives: ALTERNATIVES});
      if (thisCall === latestCall) status = show(parse, model);
    } catch (fault) {
      error = fault.message;
    }
  }
  if (thisCall !== latestCall) return;
  byId('status').textContent = status;
  byId('error').textContent = error;
  byId('result').hidden = !status;
}

function chooseLanguage() {
  const model = currentModel();
  Object.assign(byId('text'), {lang: model.language, dir: model.direction});
  byId('about').textContent = STRATEGIES[model.strategy];
  ask();
}

async function connect() {
  try {
    ({models} = await call('models'));
  } catch (fault) {
    byId('error').textContent = fault.message;
    return;
  }
  const names = new Intl.DisplayNames('en', {type: 'language'});
  byId('language').replaceChildren(...models.map(({language}) => new Option(`${names.of(language)} (${language})`, language)));
  byId('ask').hidden = false;
  byId('text').focus();
  chooseLanguage();
}

for (const [form, action] of [['ask', ask], ['unlock', connect]]) {
  byId(form).addEventListener('submit', event => {
    event.preventDefault();
    action();
  });
}
byId('language').addEventListener('change', chooseLanguage);
connect();
