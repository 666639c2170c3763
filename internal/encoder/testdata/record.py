"""Records reference.json with Python's sentence-transformers: `python record.py > reference.json`."""
import json
from importlib.metadata import version

from sentence_transformers import SentenceTransformer

MODEL: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TEXTS: list[str] = [
    "Where can we leave the bicycles overnight?",
    "¿Hay cuna para el bebé? Llegamos mañana a las 15:30.",
    "A máquina de café não liga; já verificámos a tomada.",
    "L’été, où sont rangées les chaises longues ? Cœur de village…",
    "Die Fußbodenheizung läßt sich nicht höher stellen!",
    "cafe\u0301 e\u0300 gia\u0300 pronto",
    "Где находится ближайшая аптека?",
    "洗濯機の使い方を教えてください。ﾁｪｯｸｱｳﾄは１０時？",
    "أين مفتاح الشقة؟",
    "  ﬁrst\u00a0ﬂoor ½ m²\t\n№5 👍🏽 𓀀𓀁 ok  ",
    "",
    "The garden gate sticks after rain. " * 30,
]


def main() -> None:
    model = SentenceTransformer(MODEL)
    cases = [
        {
            "text": text,
            "tokens": model.tokenize([text])["input_ids"][0].tolist(),
            "vector": [round(float(value), 5) for value in model.encode(text, normalize_embeddings=True)],
        }
        for text in TEXTS
    ]
    lines = ",\n".join(json.dumps(case, ensure_ascii=False, separators=(",", ":")) for case in cases)
    print(f'{{"recorded_with": "sentence-transformers {version("sentence-transformers")}", "cases": [\n{lines}\n]}}')


if __name__ == "__main__":
    main()
