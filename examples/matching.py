"""Match two ontologies, read the reasons, and check an alignment from elsewhere."""

from pathlib import Path

from ontodisambig import match
from ontodisambig.alignments import Mapping
from ontodisambig.matching import check_alignment

ONTOLOGIES = Path(__file__).parents[1] / "ontologies"
CONFERENCE, FURNITURE = ONTOLOGIES / "conference.owl", ONTOLOGIES / "furniture.ttl"

alignment = match(CONFERENCE, ONTOLOGIES / "symposium.owl")
print(alignment.summary())
for each in alignment:
    if each.source_title != each.target_title and each.confidence > 0.9:
        print(f"{each.source_title} = {each.target_title}: {each.reason}")

# A matcher that compares strings would propose this cell.
chairs = Mapping("https://example.org/conference#Chair", "https://example.org/furniture#Chair")
for each in check_alignment(CONFERENCE, FURNITURE, [chairs]):
    print(f"{each.source_title} = {each.target_title}: {each.reason}")
