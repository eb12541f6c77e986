// The objects of the dump, in kubectl's YAML. Each $word$ is filled in per object.
#pragma once

#include <string_view>

namespace podfit::bench {

inline constexpr std::string_view kPool = R"(apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      requirements:
      - key: karpenter.sh/capacity-type
        operator: In
        values:
        - on-demand
)";

inline constexpr std::string_view kNode = R"(apiVersion: v1
kind: Node
metadata:
  annotations:
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-07-01T08:00:00Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: m5.4xlarge
    beta.kubernetes.io/os: linux
    karpenter.k8s.aws/instance-category: m
    karpenter.k8s.aws/instance-cpu: "16"
    karpenter.k8s.aws/instance-family: m5
    karpenter.k8s.aws/instance-generation: "5"
    karpenter.k8s.aws/instance-memory: "65536"
    karpenter.k8s.aws/instance-size: 4xlarge
    karpenter.sh/capacity-type: on-demand
    karpenter.sh/initialized: "true"
    karpenter.sh/nodepool: default
    karpenter.sh/registered: "true"
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: $node$
    kubernetes.io/os: linux
    node.kubernetes.io/instance-type: m5.4xlarge
    topology.kubernetes.io/region: us-east-1
    topology.kubernetes.io/zone: $zone$
  name: $node$
  resourceVersion: "48211907"
  uid: $uid$
spec:
  providerID: aws:///$zone$/i-$uid$
status:
  allocatable:
    cpu: 15890m
    ephemeral-storage: "18182813665"
    memory: 61326092Ki
    pods: "234"
  capacity:
    cpu: "16"
    ephemeral-storage: 20893676Ki
    memory: 64325388Ki
    pods: "234"
  conditions:
  - lastHeartbeatTime: "2026-07-20T11:58:10Z"
    lastTransitionTime: "2026-07-01T08:00:30Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  nodeInfo:
    architecture: amd64
    containerRuntimeVersion: containerd://2.1.4
    kubeletVersion: v1.34.1
    operatingSystem: linux
)";

inline constexpr std::string_view kDeployment = R"(apiVersion: apps/v1
kind: Deployment
metadata:
  name: $app$
  namespace: $namespace$
  uid: $uid$
spec:
  replicas: 48
  template:
    metadata:
      labels:
        app.kubernetes.io/name: $app$
    spec:
      containers:
      - image: registry.example.com/$namespace$/$app$:1.42.0
        name: main
)";

// A pod is kPodStart, its owner's labels, kPodOwner, its affinity, kPodSpec and its state.
inline constexpr std::string_view kPodStart = R"(apiVersion: v1
kind: Pod
metadata:
  annotations:
    prometheus.io/port: "9090"
    prometheus.io/scrape: "true"
  creationTimestamp: "2026-07-10T09:30:00Z"
  generateName: $owner$-
  generation: 1
  labels:
    app.kubernetes.io/name: $app$
    app.kubernetes.io/part-of: $namespace$
    app.kubernetes.io/version: 1.42.0
)";

inline constexpr std::string_view kReplicaLabels = "    pod-template-hash: 7d9f8c6b54\n";
inline constexpr std::string_view kDaemonLabels = "    controller-revision-hash: 5c7b9d8f66\n";
inline constexpr std::string_view kStatefulLabels = R"(    controller-revision-hash: $app$-6f5d8b7c9
    statefulset.kubernetes.io/pod-name: $name$
)";

inline constexpr std::string_view kPodOwner = R"(  name: $name$
  namespace: $namespace$
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: $ownerKind$
    name: $owner$
    uid: $ownerUid$
  resourceVersion: "48211907"
  uid: $uid$
spec:
)";

inline constexpr std::string_view kDaemonAffinity = R"(  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - $node$
)";

inline constexpr std::string_view kSpreadAffinity = R"(  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: $app$
          topologyKey: kubernetes.io/hostname
        weight: 100
)";

inline constexpr std::string_view kPodSpec = R"(  containers:
  - args:
    - --listen=:8080
    env:
    - name: LOG_LEVEL
      value: info
    - name: POD_NAME
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.name
    image: registry.example.com/$namespace$/$app$:1.42.0
    imagePullPolicy: IfNotPresent
    name: main
    ports:
    - containerPort: 8080
      name: http
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /healthz
        port: 8080
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources:
      limits:
        memory: 2Gi
      requests:
        cpu: $cpu$
        memory: 1Gi
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-$token$
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: "$node$"
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: kube-api-access-$token$
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
)";

inline constexpr std::string_view kRunning = R"(status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-07-10T09:30:01Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-07-10T09:30:12Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-07-10T09:30:12Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-07-10T09:30:00Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: $cpu$
      memory: 1Gi
    containerID: containerd://$uid$
    image: registry.example.com/$namespace$/$app$:1.42.0
    lastState: {}
    name: main
    ready: true
    resources:
      limits:
        memory: 2Gi
      requests:
        cpu: $cpu$
        memory: 1Gi
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-07-10T09:30:04Z"
  hostIP: 10.0.12.34
  phase: Running
  podIP: 10.0.56.78
  qosClass: Burstable
  startTime: "2026-07-10T09:30:01Z"
)";

inline constexpr std::string_view kPending = R"(status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-07-10T09:30:00Z"
    message: no node has enough cpu
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: Burstable
)";

}  // namespace podfit::bench
