"""Built-in text: the passages that quality is measured on, `auto`'s sample, and calibration's text and prompts."""

PROSE = """\
The ferry had been running between the two villages for longer than anyone could remember, and its timetable had \
changed only once, when the school on the eastern shore closed. Every morning the mechanic arrived before dawn to \
check the oil and to listen to the engine, which he claimed could tell him about the weather. Most of the passengers \
were nurses, teachers and builders, and they sat in the same seats each day without ever having agreed to.

A lake of that size freezes from the edges inward. Water is densest at about four degrees, so as the surface cools \
in autumn it sinks, and the whole lake has to reach that temperature before any ice can form. This is why deep lakes \
stay open long after the ponds around them are solid, and why fish survive the winter. When the council proposed a \
bridge in 1987, the engineers estimated that it would cost twelve million and save each traveller nine minutes. The \
vote was close, but the ferry stayed."""

CODE = '''\
def merge_intervals(intervals):
    """Join the intervals that overlap, and return them in order."""
    merged = []
    for start, end in sorted(intervals):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    return merged


SELECT customer_id, COUNT(*) AS orders, SUM(total) AS revenue
FROM purchases WHERE created_at >= '2024-01-01'
GROUP BY customer_id ORDER BY revenue DESC LIMIT 10;

async function loadProfile(id) {
  const response = await fetch(`/api/users/${id}`);
  if (!response.ok) throw new Error("Request failed: " + response.status);
  return response.json();
}'''

CHAT = [
    {"role": "user", "content": "My bread keeps coming out dense. What am I doing wrong?"},
    {
        "role": "assistant",
        "content": "The most likely cause is that the dough has not risen for long enough. Let it double in size "
        "before you shape it, and check that the yeast is still alive by stirring some into warm water with a little "
        "sugar. Too much flour also makes a heavy loaf, so weigh it if you can.",
    },
    {"role": "user", "content": "The recipe wants 500 g of flour and 70% water. How much water is that?"},
    {
        "role": "assistant",
        "content": "The percentage refers to the weight of the flour, so you need 500 x 0.70 = 350 grams of water, "
        "which is the same as 350 millilitres. The dough will feel sticky at first, but it becomes smoother as you "
        "knead it.",
    },
]

LANGUAGES = """\
Der Zug nach Hamburg fährt heute eine halbe Stunde später ab, weil es in der Nacht stark geschneit hat.
Le marché ouvre tous les samedis à huit heures, et les habitants viennent y acheter du pain et des légumes.
La biblioteca de la ciudad estará cerrada durante el verano, pero los libros se pueden devolver en la entrada.
Ogni mattina mio nonno legge il giornale al bar e poi torna a casa a piedi.
Вечером мы пошли гулять в парк, но скоро начался дождь.
今天天气很好，我们打算下午去公园散步。
駅の近くに新しい本屋ができました。"""

#: Prompts for calibration text, sent as user messages if the model has a chat template.
REQUESTS = (
    "Explain how vaccines work.",
    "Write a short story about a lighthouse keeper.",
    "Write a Python class for a queue with a size limit, and show how to use it.",
    "A train covers 240 km in 3 hours. How long does it need for 400 km? Think step by step.",
    "Write an email that asks a landlord to repair the heating.",
    "What caused the fall of the Roman Empire?",
    "Plan a three-day trip to Japan as a table.",
    "Compare renting a flat with buying one.",
    "Explícame qué es la inflación.",
    "Describe three planets as JSON.",
    "Hi! I had a terrible day at work. Can we talk?",
    "请介绍一下中国的春节。",
)
#: Prompts for calibration text, which the model continues as plain text.
OPENINGS = (
    "The history of",
    "Scientists have long wondered",
    "It was nearly midnight when",
    "import os\nimport",
    "#include <stdio.h>\n",
    "Breaking news:",
    "Theorem. Let",
    "In this tutorial, we",
    "Die Geschichte der Stadt reicht bis in das Mittelalter zurück, als sich",
    "Il était une fois une jeune fille qui vivait dans",
    "El gobierno anunció ayer un nuevo plan para",
    "Москва является крупнейшим городом страны, и",
    "The court held that",
    '"I never said that,"',
    "# Installation\n\n",
    "<!DOCTYPE html>\n",
    "La cucina italiana è conosciuta in tutto il mondo per",
    "The patient was",
    "日本の文化は長い歴史の中で",
    "public class",
)

#: The sample whose activations steer `auto`'s rounding. It shares no phrase with the passages that measure the result.
SAMPLE_TEXTS = (
    """\
In March 1911, Professor Okafor told the Royal Society that the samples (about 4,250 of them) contained no living \
cells; however, her rivals disagreed. "You can't be serious!" said Tom, laughing, as he pulled off his wet boots. \
Under Section 3(b), neither party shall be liable for any loss which arises from events beyond its control. Shares \
fell by 2.8% on Tuesday after the bank raised interest rates.

- **Step 1:** Open the settings menu, and select a network.
- The protein binds to a receptor, so that f(x) = x^2 - 1 gives the rate at which it is released into the blood.""",
    """\
class Cache(dict):
    # Drop the oldest item when it's full.
    def put(self, key: str, value=None):
        while len(self) > MAX_SIZE:
            del self[next(iter(self))]

for (int i = 0; i < n; i++) { printf("%d\\n", a[i]); }
<a href="/docs">Wir wissen nicht, ob er kommt.</a> Nous avons visité une église. ¿Dónde está el niño? \
Это новая книга. 他是一名老师。これは何ですか。""",
)
SAMPLE_CHAT = [
    {"role": "user", "content": "Why do cats purr? Also, what's 17 + 26?"},
    {
        "role": "assistant",
        "content": "Great question! Cats usually purr when they are relaxed, although they may also do it to calm "
        "themselves. Here are two examples:\n\n1. Kittens signal to their mother.\n2. An injured animal heals faster."
        "\n\nThe sum is 43. Let me know if you would like more details, and I'll be happy to help.",
    },
    {"role": "user", "content": "Thanks. Please write a poem about Paris in the rain."},
]

#: The text that calibrates at the default effort. It is short, so each passage packs in several subjects and styles.
CALIBRATION_TEXTS = (
    """\
The Kingdom of Aksum, which flourished between the first and seventh centuries, traded ivory with Rome and India. \
Historians still argue about why it declined. Senate leaders said on Friday they had reached a $48 billion deal, but \
Gov. Maria Lindqvist called it "too little, too late." Meanwhile, United beat Porto 3-1 thanks to two second-half \
goals from their injured captain's teenage replacement.""",
    '''\
import logging

class ConfigError(ValueError):
    """Raised when a setting is missing or has the wrong type."""

def read_settings(path, strict=False, **defaults):
    try:
        lines = Path(path).read_text().splitlines()
    except OSError as exc:
        raise ConfigError(f"cannot open {path!r}") from exc
    return dict(line.split("=", 1) for line in lines if line.strip())''',
    """\
The Tenant shall not assign or sublet the Premises, in whole or in part, without the prior written consent of the \
Landlord. 7.2 Any notice required hereunder is deemed to have been received two (2) business days after posting, \
provided that nothing in this clause limits either party's rights. The appellant contends that the trial judge erred; \
we disagree. Applicants who are not citizens must submit proof of income no later than 30 June.""",
    """\
She didn't answer at once. Somewhere below them a door banged twice and was still. "I suppose you think I owe him \
something," Nadia said finally. Old Mr. Pell only shrugged. God, how she hated this house! honestly i wasnt expecting \
much lol, but the sequel is WAY better... Has anyone else had their order arrive broken? I've emailed support three \
times and they keep ignoring me.""",
    """\
If two transactions modify the same row, the second blocks until the first either commits or rolls back. Note that \
this behavior is implementation-dependent, and should not be relied upon by portable programs. When the optional \
argument *timeout* is omitted, the call waits indefinitely; otherwise it returns an integer handle, which can be \
passed to "close()" to release the underlying buffer. See also the section on memory management, which describes how \
the compiler represents each kind of variable.""",
    """\
Mitochondria generate ATP by pumping protons across their membrane. In a randomized trial, patients given 20 mg daily \
had significantly lower pressure than controls (p < 0.01). Let $G$ be a finite group and $H \\subseteq G$ a subgroup. \
Then $|H|$ divides $|G|$. Light from distant galaxies is shifted toward longer wavelengths, whereas sodium reacts \
violently with chlorine.""",
    """\
/* Returns -1 on failure. */
static int prune(struct node *root) {
    if (root == NULL) return -1;
}
export const Button = ({ label }) => <div className="btn">{label}</div>;
$ git clone https://example.org/tools.git && make
{"name": "get_weather", "arguments": {"city": "Oslo", "days": 3, "metric": true}}""",
    """\
Die Regierung will mehr Geld für Schulen ausgeben. Je ne savais pas qu'elle avait quitté son travail. Los niños \
descubrieron una nueva especie. Мой брат работает врачом. 这个问题很难。昨日は映画を見ました。Questo quadro è stato \
dipinto nel Seicento. Não sei se vamos conseguir chegar a tempo. 오늘은 바쁩니다.""",
    """\
Is a person free if every choice has a cause? Many philosophers think so, yet critics reply that this merely changes \
the subject. As wages rise, firms pass their costs on to consumers. Our award-winning team helps small businesses \
grow, so contact us today! Children learn best when they feel safe, and parents can encourage them by reading aloud. \
Beethoven's late quartets baffled his contemporaries, much as Cubism later shocked the public.""",
    """\
def train(self, batches, rate=1e-3):
        for i, (x, y) in enumerate(batches):
            # We can't reuse the old gradient here, because the shape may have
            # changed since the previous step.
            loss = np.mean((self._model(x) - y) ** 2)
            if isinstance(loss, float) and len(self.history) > 0:
                total += loss
            else:
                break""",
    """\
Question: If I buy 14 pens at $3 each, what is the cost?
Answer: First, multiply: 14 * 3 = 42. Therefore, the answer is **$42**.

## Reversing a string

You can use a slice with a negative step:

```python
text[::-1]
```

This creates a new string, since strings are immutable. Ask again if you would like another example!""",
)
CALIBRATION_CHAT = [
    {"role": "user", "content": "I have a job interview tomorrow. Any advice?"},
    {
        "role": "assistant",
        "content": "Sure! Here are a few things that may help:\n\n1. Research the company.\n2. Get some sleep.",
    },
    {"role": "user", "content": "Rewrite this more politely: send me the report now."},
    {"role": "assistant", "content": "Dear Sam, could you please send me the report when you have a moment?"},
]
