"""Read senses, their reasons and their rivals, and correct one with a pin."""

from pathlib import Path

from ontodisambig import disambiguate

ONTOLOGIES = Path(__file__).parents[1] / "ontologies"

for name in ("conference.owl", "furniture.ttl"):
    chair = disambiguate(ONTOLOGIES / name)["Chair"]
    print(f"{name}: Chair is {chair.sense.name}, {chair.sense.definition}")
    print(f"  because {chair.votes[0].text}")
    print(f"  runner-up: {chair.candidates[1].sense.name}")

result = disambiguate(ONTOLOGIES / "conference.owl", pins={"Paper": "paper.n.05"})
print("With Paper pinned, AcceptedPaper is", result["AcceptedPaper"].sense.name)

doubtful = sorted((each for each in result if each.sense), key=lambda each: each.confidence)
print("Check first:", ", ".join(each.title for each in doubtful[:5]))
