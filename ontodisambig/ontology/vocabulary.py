"""The IRIs that the loader understands."""

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
OWL = "http://www.w3.org/2002/07/owl#"
XSD = "http://www.w3.org/2001/XMLSchema#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
SKOS_XL = "http://www.w3.org/2008/05/skos-xl#"
DC = "http://purl.org/dc/elements/1.1/"
DCTERMS = "http://purl.org/dc/terms/"
OBO = "http://purl.obolibrary.org/obo/"
OBO_IN_OWL = "http://www.geneontology.org/formats/oboInOwl#"
SSSOM = "https://w3id.org/sssom/"
ONTOLEX = "http://www.w3.org/ns/lemon/ontolex#"
TERMS = "urn:terms:"
"""Begins the IRIs that we make up for listed terms. They identify a term within its list only."""

STANDARD_PREFIXES = {"rdf": RDF, "rdfs": RDFS, "owl": OWL, "xsd": XSD}
LANGUAGES = (RDF, RDFS, OWL, XSD, SKOS, SKOS_XL)
"""Namespaces whose terms are never a file's own concepts, even if it declares them."""
BUILT_IN = (
    *LANGUAGES,
    OBO_IN_OWL,
    "http://www.w3.org/2003/11/swrl",
    "http://www.w3.org/2000/10/XMLSchema#",
)
"""Namespaces whose terms are not concepts, unless the file declares them."""


def _schema_org(name: str) -> tuple[str, str]:
    return f"http://schema.org/{name}", f"https://schema.org/{name}"


TYPE = RDF + "type"
FIRST = RDF + "first"
REST = RDF + "rest"
NIL = RDF + "nil"
LABEL = RDFS + "label"
COMMENT = RDFS + "comment"
SUBCLASS_OF = RDFS + "subClassOf"
SUBPROPERTY_OF = RDFS + "subPropertyOf"
ONTOLOGY = OWL + "Ontology"
IMPORTS = OWL + "imports"
VERSION_IRI = OWL + "versionIRI"
THING = OWL + "Thing"
NOTHING = OWL + "Nothing"
EQUIVALENT_CLASS = OWL + "equivalentClass"
DISJOINT_WITH = OWL + "disjointWith"
DISJOINT_UNION_OF = OWL + "disjointUnionOf"
MEMBERS = OWL + "members"
INTERSECTION_OF = OWL + "intersectionOf"
UNION_OF = OWL + "unionOf"
COMPLEMENT_OF = OWL + "complementOf"
ONE_OF = OWL + "oneOf"
ON_PROPERTY = OWL + "onProperty"
SOME_VALUES_FROM = OWL + "someValuesFrom"
ALL_VALUES_FROM = OWL + "allValuesFrom"
HAS_VALUE = OWL + "hasValue"
HAS_SELF = OWL + "hasSelf"
ON_CLASS = OWL + "onClass"
INVERSE_OF = OWL + "inverseOf"
DEPRECATED = OWL + "deprecated"
BROADER = (SKOS + "broader",)
NARROWER = (SKOS + "narrower",)
DOMAINS = (
    RDFS + "domain",
    *_schema_org("domainIncludes"),
    "http://purl.org/dc/dcam/domainIncludes",
)
RANGES = (RDFS + "range", *_schema_org("rangeIncludes"), "http://purl.org/dc/dcam/rangeIncludes")

PREFERRED_LABELS = (SKOS + "prefLabel", SKOS_XL + "prefLabel")
LABELS = (LABEL, *PREFERRED_LABELS)
HIDDEN_LABELS = (SKOS + "hiddenLabel", SKOS_XL + "hiddenLabel")
"""These hold misspellings, so they are not read, though SKOS declares them kinds of label."""
TITLES = (OBO + "IAO_0000111", DCTERMS + "title", DC + "title", *_schema_org("name"))
"""Names that count when there is no label."""
ALT_LABEL = SKOS + "altLabel"
HIDDEN_LABEL = SKOS + "hiddenLabel"
EXACT_SYNONYM = OBO_IN_OWL + "hasExactSynonym"
EXACT_SYNONYMS = (
    EXACT_SYNONYM,
    ALT_LABEL,
    SKOS_XL + "altLabel",
    OBO + "IAO_0000118",
    *_schema_org("alternateName"),
)
SCOPED_SYNONYMS = (OBO_IN_OWL + "hasBroadSynonym", OBO_IN_OWL + "hasNarrowSynonym")
RELATED_SYNONYMS = (
    OBO_IN_OWL + "hasRelatedSynonym",
    *SCOPED_SYNONYMS,
    OBO_IN_OWL + "hasSynonym",
    DCTERMS + "alternative",
)
DEFINITIONS = (
    OBO + "IAO_0000115",
    OBO + "IAO_0000600",
    SKOS + "definition",
    OBO_IN_OWL + "hasDefinition",
    "http://www.w3.org/ns/prov#definition",
)
COMMENTS = (
    COMMENT,
    DCTERMS + "description",
    DC + "description",
    SKOS + "scopeNote",
    *_schema_org("description"),
)
WORDINGS = (LABEL, SKOS_XL + "literalForm", RDF + "value")
"""Where the text is when a label, synonym or definition is a resource."""

TERM_STATUS = "http://www.w3.org/2003/06/sw-vocab-status/ns#term_status"
OBSOLETE_FLAGS = (DEPRECATED, OBO_IN_OWL + "is_obsolete", TERM_STATUS)

CLOSE_MATCH = SKOS + "closeMatch"
BROAD_MATCH = SKOS + "broadMatch"
SEE_ALSO = RDFS + "seeAlso"
EXACT_MATCH = SKOS + "exactMatch"
NARROW_MATCH = SKOS + "narrowMatch"
SAME_AS = OWL + "sameAs"
ONTOLEX_CONCEPT = ONTOLEX + "concept"
IS_CONCEPT_OF = ONTOLEX + "isConceptOf"
ONTOLEX_REFERENCE = ONTOLEX + "reference"
LEXICALIZED_SENSE_OF = ONTOLEX + "isLexicalizedSenseOf"
LINKS = (EXACT_MATCH, SAME_AS, ONTOLEX_CONCEPT, CLOSE_MATCH, BROAD_MATCH, SEE_ALSO)
"""From a concept to a synset, with the firmest first."""
OUR_LINKS = (CLOSE_MATCH, BROAD_MATCH, SEE_ALSO)
EDITORIAL_NOTE = SKOS + "editorialNote"
NOTES = (EDITORIAL_NOTE, SEE_ALSO)
NOTE_START = "WordNet sense"
"""Begins a note that records a decision which is no link."""
CILI = "http://globalwordnet.org/cili/"
ANNOTATED_SOURCE = OWL + "annotatedSource"
ANNOTATED_PROPERTY = OWL + "annotatedProperty"
ANNOTATED_TARGET = OWL + "annotatedTarget"
MAPPING_TOOL = SSSOM + "mapping_tool"
SIGNATURES = (MAPPING_TOOL, OBO_IN_OWL + "mapping_tool")
"""The second is what the first becomes on its way through an OBO file."""
CONFIDENCE = SSSOM + "confidence"
CONFIDENCES = (CONFIDENCE, OBO_IN_OWL + "confidence")
SIGNATURE = "ontodisambig format "
"""Followed by a version number, this marks an axiom as written by `annotate`."""

READ = frozenset(
    {TYPE, FIRST, REST, SUBCLASS_OF, SUBPROPERTY_OF, IMPORTS, VERSION_IRI, INVERSE_OF}
    | {EQUIVALENT_CLASS, DISJOINT_WITH, DISJOINT_UNION_OF, MEMBERS}
    | {INTERSECTION_OF, UNION_OF, COMPLEMENT_OF, ONE_OF}
    | {ON_PROPERTY, SOME_VALUES_FROM, ALL_VALUES_FROM, HAS_VALUE, HAS_SELF, ON_CLASS}
    | {*BROADER, *NARROWER, *DOMAINS, *RANGES, *OBSOLETE_FLAGS}
    | {*LABELS, *TITLES, *EXACT_SYNONYMS, *RELATED_SYNONYMS, *DEFINITIONS, *COMMENTS, *WORDINGS}
    | {*LINKS, *NOTES, NARROW_MATCH, IS_CONCEPT_OF, ONTOLEX_REFERENCE, LEXICALIZED_SENSE_OF}
    | {
        HIDDEN_LABEL,
        *SIGNATURES,
        *CONFIDENCES,
        ANNOTATED_SOURCE,
        ANNOTATED_PROPERTY,
        ANNOTATED_TARGET,
    }
)
"""The predicates that the model is built from, apart from a file's own kinds of text."""
BOOKKEEPING = frozenset(
    OBO_IN_OWL + name
    for name in ("id", "hasOBONamespace", "hasDbXref", "inSubset", "created_by", "creation_date")
)
"""Frequent predicates that are no kind of text, and are dropped at once."""
