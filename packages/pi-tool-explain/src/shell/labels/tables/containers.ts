import type { Rule } from "../rules.ts";

const LIST = "-a -q --all --quiet --no-trunc --format= --filter=";
const LOGS = "-t -n= --tail= --since= --timestamps --no-color --no-log-prefix";
const BUILD = "-q -f= --file= --no-cache --pull --load --build-arg= --target= --platform= --progress= --quiet";
const COMPOSE_FLAGS = "-p= --file= --profile= --env-file=";
const KUBE = "-n= -o= -l= -A --namespace= --context= --output= --selector= --all-namespaces";

const COMPOSE: Rule[] = [
	{
		command: "docker|podman compose ps",
		flags: `${LIST} --services -f= ${COMPOSE_FLAGS}`,
		label: "List the Compose containers[ of {operands}]",
		example: ["docker compose ps web", "List the Compose containers of web"],
	},
	// After `logs`, -f means "follow" and takes no value.
	{
		command: "docker|podman compose logs",
		flags: `${LOGS} ${COMPOSE_FLAGS}`,
		label: "Show the Compose logs[ of {operands}]",
		example: ["docker compose logs web", "Show the Compose logs of web"],
	},
	{
		command: "docker|podman compose config",
		flags: `-q --quiet --services -f= ${COMPOSE_FLAGS}`,
		label: "Check the Compose configuration",
		example: ["docker compose config", "Check the Compose configuration"],
	},
	{
		command: "docker|podman compose build",
		flags: `-q --no-cache --pull --progress= --build-arg= -f= ${COMPOSE_FLAGS}`,
		label: "Build the Compose images[ of {operands}]",
		example: ["docker compose build web", "Build the Compose images of web"],
	},
	{
		command: "docker|podman compose pull",
		flags: `-q -f= ${COMPOSE_FLAGS}`,
		label: "Pull the Compose images[ of {operands}]",
		example: ["docker compose pull redis", "Pull the Compose images of redis"],
	},
	{
		command: "docker|podman compose up",
		flags: `-d --detach --build --wait --no-deps -f= ${COMPOSE_FLAGS}`,
		label: "Start the Compose services[ {operands}]",
		example: ["docker compose up web", "Start the Compose services web"],
	},
	{
		command: "docker|podman compose start",
		flags: `-f= ${COMPOSE_FLAGS}`,
		label: "Start the Compose services[ {operands}]",
		example: ["docker compose start web", "Start the Compose services web"],
	},
	{
		command: "docker|podman compose stop",
		flags: `-f= ${COMPOSE_FLAGS}`,
		label: "Stop the Compose services[ {operands}]",
		example: ["docker compose stop web", "Stop the Compose services web"],
	},
	{
		command: "docker|podman compose restart",
		flags: `-f= ${COMPOSE_FLAGS}`,
		label: "Restart the Compose services[ {operands}]",
		example: ["docker compose restart web", "Restart the Compose services web"],
	},
	{
		command: "docker|podman compose down",
		flags: `--remove-orphans -f= ${COMPOSE_FLAGS}`,
		label: "Stop and remove the Compose containers[ of {operands}]",
		example: ["docker compose down web", "Stop and remove the Compose containers of web"],
	},
];

/** Docker, Kubernetes and Terraform. What runs inside a container is left to the model. */
export const CONTAINERS: Rule[] = [
	{ command: "docker|podman ps", flags: LIST, label: "List containers", example: ["docker ps", "List containers"] },
	{
		command: "docker|podman container ls",
		flags: LIST,
		label: "List containers",
		example: ["docker container ls", "List containers"],
	},
	{
		command: "docker|podman images",
		flags: LIST,
		label: "List images[ named {operand}]",
		example: ["docker images redis", "List images named redis"],
	},
	{
		command: "docker|podman image ls",
		flags: LIST,
		label: "List images[ named {operand}]",
		example: ["docker image ls redis", "List images named redis"],
	},
	{
		command: "docker|podman volume ls",
		flags: LIST,
		label: "List volumes",
		example: ["docker volume ls", "List volumes"],
	},
	{
		command: "docker|podman network ls",
		flags: LIST,
		label: "List networks",
		example: ["docker network ls", "List networks"],
	},
	{
		command: "docker|podman logs",
		flags: `${LOGS} -f --follow`,
		label: "Show the logs of {operand}",
		example: ["docker logs web", "Show the logs of web"],
	},
	{
		command: "docker|podman inspect",
		flags: "-f= --format=",
		label: "Inspect {operands}",
		example: ["docker inspect web", "Inspect web"],
	},
	{
		command: "docker|podman image|container|volume|network inspect",
		flags: "-f= --format=",
		label: "Inspect {operands}",
		example: ["docker image inspect web", "Inspect web"],
	},
	{
		command: "docker|podman history",
		flags: "--no-trunc --format=",
		label: "Show the layers of {operand}",
		example: ["docker history redis", "Show the layers of redis"],
	},
	{
		command: "docker|podman port",
		label: "Show the ports of {operand}",
		example: ["docker port web", "Show the ports of web"],
	},
	{
		command: "docker|podman stats",
		flags: "--no-stream --format=",
		label: "Show the containers' resource use",
		example: ["docker stats", "Show the containers' resource use"],
	},
	{
		command: "docker|podman system df",
		flags: "-v",
		label: "Show {program}'s disk usage",
		example: ["docker system df", "Show docker's disk usage"],
	},
	{
		command: "docker|podman info",
		flags: "--format=",
		label: "Show {program}'s system information",
		example: ["docker info", "Show docker's system information"],
	},
	{
		command: "docker|podman build",
		flags: `${BUILD} -t= --tag=`,
		label: "Build the image[ {-t|--tag}] from {path}",
		example: ["docker build -t shop api", "Build the image shop from api"],
	},
	{
		command: "docker buildx build",
		flags: `${BUILD} -t= --tag=`,
		label: "Build the image[ {-t|--tag}] from {path}",
		example: ["docker buildx build -t shop api", "Build the image shop from api"],
	},
	{
		command: "docker|podman pull",
		flags: "-q --platform=",
		label: "Pull the image {operand}",
		example: ["docker pull redis", "Pull the image redis"],
	},
	{
		command: "docker|podman start",
		label: "Start the container {operands}",
		example: ["docker start web", "Start the container web"],
	},
	{
		command: "docker|podman stop",
		label: "Stop the container {operands}",
		example: ["docker stop web", "Stop the container web"],
	},
	{
		command: "docker|podman restart",
		label: "Restart the container {operands}",
		example: ["docker restart web", "Restart the container web"],
	},
	...COMPOSE,
	{
		command: "kubectl get",
		flags: `${KUBE} --show-labels --sort-by=`,
		label: "Get {operand}[ {operands}] from Kubernetes",
		example: ["kubectl get pods web", "Get pods web from Kubernetes"],
	},
	{
		command: "kubectl describe",
		flags: KUBE,
		label: "Describe {operand}[ {operands}] in Kubernetes",
		example: ["kubectl describe pods web", "Describe pods web in Kubernetes"],
	},
	{
		command: "kubectl logs",
		flags: `${KUBE} -c= -f -p --tail= --since= --previous`,
		label: "Show the logs of {operand}",
		example: ["kubectl logs web", "Show the logs of web"],
	},
	{
		command: "kubectl rollout status",
		flags: `${KUBE} --timeout=`,
		label: "Show the rollout status of {operand}[ {operand}]",
		example: ["kubectl rollout status deployment web", "Show the rollout status of deployment web"],
	},
	{
		command: "kubectl config current-context",
		label: "Show the Kubernetes context",
		example: ["kubectl config current-context", "Show the Kubernetes context"],
	},
	{
		command: "helm list",
		flags: KUBE,
		label: "List the Helm releases",
		example: ["helm list", "List the Helm releases"],
	},
	{
		command: "helm lint",
		flags: "-f= --strict",
		label: "Lint the chart in {directories}",
		example: ["helm lint chart", "Lint the chart in chart"],
	},
	{
		command: "terraform|tofu validate",
		flags: "-no-color",
		label: "Validate the {program} configuration",
		example: ["terraform validate", "Validate the terraform configuration"],
	},
	{
		command: "terraform|tofu plan",
		flags: "-no-color -var-file= -input=",
		label: "Plan the {program} changes",
		example: ["terraform plan", "Plan the terraform changes"],
	},
];
