#!/bin/sh
# Adds the synonyms of each class's sense to two ontologies, and matches the copies with LogMap.
#
#   sh examples/synonyms_for_logmap.sh logmap-matcher-4.0.jar SOURCE TARGET FOLDER [REFERENCE]
#
# LogMap needs its java-dependencies folder beside the jar, and downloads any owl:imports.
set -eu
jar=$1 source=$2 target=$3
mkdir -p "$4"
folder=$(cd "$4" && pwd)

ontodisambig annotate "$source" --synonyms -o "$folder/source.owl"
ontodisambig annotate "$target" --synonyms -o "$folder/target.owl"
java --add-opens java.base/java.lang=ALL-UNNAMED -jar "$jar" MATCHER \
    "file:$folder/source.owl" "file:$folder/target.owl" "$folder/" false

ontodisambig match "$source" "$target" --check "$folder/logmap2_mappings.rdf"
if [ $# -gt 4 ]; then
    ontodisambig evaluate alignment "$folder/logmap2_mappings.rdf" "$5"
fi
