// What round_trip.py asks of OWL API, the library under Protégé. One request a line on stdin:
//   save    TAB input TAB output TAB syntax
//   compare TAB original TAB annotated
// and one answer a line on stdout. Imports are replaced by empty ontologies, never fetched.

import java.io.*;
import java.nio.file.*;
import java.util.*;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.formats.*;
import org.semanticweb.owlapi.model.*;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;

public class OwlApi {
    static OWLOntology load(String path) throws Exception {
        OWLOntologyManager manager = OWLManager.createOWLOntologyManager();
        manager.getIRIMappers().add((OWLOntologyIRIMapper) iri -> {
            try {
                Path stub = Files.createTempFile("import", ".ofn");
                stub.toFile().deleteOnExit();
                return IRI.create(Files.writeString(stub, "Ontology(<" + iri + ">)").toFile());
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        });
        return manager.loadOntologyFromOntologyDocument(new File(path));
    }

    static String save(String input, String output, String syntax) throws Exception {
        OWLOntology ontology = load(input);
        OWLOntologyManager manager = ontology.getOWLOntologyManager();
        OWLDocumentFormat before = manager.getOntologyFormat(ontology);
        OWLDocumentFormat format = switch (syntax) {
            case "RDF_XML" -> new RDFXMLDocumentFormat();
            case "OWL_XML" -> new OWLXMLDocumentFormat();
            case "TURTLE" -> new TurtleDocumentFormat();
            case "N_TRIPLES" -> new NTriplesDocumentFormat();
            case "JSON_LD" -> new RDFJsonLDDocumentFormat();
            case "FUNCTIONAL" -> new FunctionalSyntaxDocumentFormat();
            case "MANCHESTER" -> new ManchesterSyntaxDocumentFormat();
            case "OBO" -> new OBODocumentFormat();
            default -> throw new IllegalArgumentException(syntax);
        };
        if (format.isPrefixOWLOntologyFormat() && before.isPrefixOWLOntologyFormat()) {
            format.asPrefixOWLOntologyFormat().copyPrefixesFrom(before.asPrefixOWLOntologyFormat());
        }
        try (OutputStream stream = new FileOutputStream(output)) {
            manager.saveOntology(ontology, format, stream);
        }
        return "saved";
    }

    // Anonymous individuals get new names on every load, so their axioms are only counted.
    static Set<OWLAxiom> named(OWLOntology ontology) {
        Set<OWLAxiom> axioms = new HashSet<>(ontology.getAxioms());
        axioms.removeIf(axiom -> axiom.toString().contains("_:genid"));
        return axioms;
    }

    static boolean isDl(OWLOntology ontology) {
        return new OWL2DLProfile().checkOntology(ontology).isInProfile();
    }

    static String compare(String original, String annotated) throws Exception {
        OWLOntology before = load(original), after = load(annotated);
        Set<OWLAxiom> lost = named(before), added = named(after);
        lost.removeAll(named(after));
        added.removeAll(named(before));
        int anonymousBefore = before.getAxiomCount() - named(before).size();
        int anonymousAfter = after.getAxiomCount() - named(after).size();
        long links = added.stream()
            .filter(axiom -> axiom instanceof OWLAnnotationAssertionAxiom link
                && link.getValue().toString().contains("globalwordnet.org/cili/")
                && link.getAnnotations().size() == 3)
            .count();
        return String.format(
            "{\"lost\": %d, \"new_logical\": %d, \"links\": %d, \"was_dl\": %b, \"is_dl\": %b}",
            lost.size() + Math.abs(anonymousBefore - anonymousAfter),
            added.stream().filter(OWLAxiom::isLogicalAxiom).count(),
            links, isDl(before), isDl(after));
    }

    public static void main(String[] arguments) throws IOException {
        PrintStream answers = System.out;
        System.setOut(System.err);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line; (line = requests.readLine()) != null; answers.flush()) {
            String[] parts = line.split("\t");
            try {
                answers.println(parts[0].equals("save")
                    ? save(parts[1], parts[2], parts[3]) : compare(parts[1], parts[2]));
            } catch (Exception | Error error) {
                answers.println("failed: " + error.toString().lines().findFirst().orElse(""));
            }
        }
    }
}
