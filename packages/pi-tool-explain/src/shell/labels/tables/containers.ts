import type { Rule } from "../rules.ts";

const LIST = "-a -q --all --quiet --no-trunc --format= --filter=";
const LOGS = "-t -n= --tail= --since= --timestamps --no-color --no-log-prefix";
const BUILD = "-q -f= --file= --no-cache --pull --load --build-arg= --target= --platform= --progress= --quiet";
const KUBE = "-n= -o= -l= -A --namespace= --context= --output= --selector= --all-namespaces";

const COMPOSE: Rule[] = [
	["ps", "List the Compose containers[ of {all}]", `${LIST} --services`],
	["logs", "Show the Compose logs[ of {all}]", LOGS],
	["config", "Check the Compose configuration", "-q --quiet --services"],
	["build", "Build the Compose images[ of {all}]", "-q --no-cache --pull --progress= --build-arg="],
	["pull", "Pull the Compose images[ of {all}]", "-q"],
	["up", "Start the Compose services[ {all}]", "-d --detach --build --wait --no-deps"],
	["start", "Start the Compose services[ {all}]"],
	["stop", "Stop the Compose services[ {all}]"],
	["restart", "Restart the Compose services[ {all}]"],
	["down", "Stop and remove the Compose containers[ of {all}]", "--remove-orphans"],
];

/** Docker, Kubernetes and Terraform. What runs inside a container is left to the model. */
export const CONTAINERS: Rule[] = [
	["docker|podman ps", "List containers", LIST],
	["docker|podman container ls", "List containers", LIST],
	["docker|podman images", "List images[ named {one}]", LIST],
	["docker|podman image ls", "List images[ named {one}]", LIST],
	["docker|podman volume ls", "List volumes", LIST],
	["docker|podman network ls", "List networks", LIST],
	["docker|podman logs", "Show the logs of {one}", `${LOGS} -f --follow`],
	["docker|podman inspect", "Inspect {all}", "-f= --format="],
	["docker|podman image|container|volume|network inspect", "Inspect {all}", "-f= --format="],
	["docker|podman history", "Show the layers of {one}", "--no-trunc --format="],
	["docker|podman port", "Show the ports of {one}"],
	["docker|podman stats", "Show the containers' resource use", "--no-stream --format="],
	["docker|podman system df", "Show {program}'s disk usage", "-v"],
	["docker|podman info", "Show {program}'s system information", "--format="],
	["docker|podman build", "Build the image[ {-t|--tag}] from {path}", `${BUILD} -t= --tag=`],
	["docker buildx build", "Build the image[ {-t|--tag}] from {path}", `${BUILD} -t= --tag=`],
	["docker|podman pull", "Pull the image {one}", "-q --platform="],
	["docker|podman start", "Start the container {all}"],
	["docker|podman stop", "Stop the container {all}"],
	["docker|podman restart", "Restart the container {all}"],
	...["docker|podman compose", "docker-compose"].flatMap((program) =>
		COMPOSE.map(([subcommand, template, flags = ""]): Rule => {
			// After `logs`, -f means "follow" and takes no value.
			const file = subcommand === "logs" ? "" : "-f=";
			return [`${program} ${subcommand}`, template, `${flags} ${file} -p= --file= --profile= --env-file=`];
		}),
	),
	["kubectl get", "Get {one}[ {all}] from Kubernetes", `${KUBE} --show-labels --sort-by=`],
	["kubectl describe", "Describe {one}[ {all}] in Kubernetes", KUBE],
	["kubectl logs", "Show the logs of {one}", `${KUBE} -c= -f -p --tail= --since= --previous`],
	["kubectl rollout status", "Show the rollout status of {one}[ {one}]", `${KUBE} --timeout=`],
	["kubectl config current-context", "Show the Kubernetes context"],
	["helm list", "List the Helm releases", KUBE],
	["helm lint", "Lint the chart in {dirs}", "-f= --strict"],
	["terraform|tofu validate", "Validate the {program} configuration", "-no-color"],
	["terraform|tofu plan", "Plan the {program} changes", "-no-color -var-file= -input="],
];
